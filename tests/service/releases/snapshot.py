"""Stores a small database of this version. docs/development.md says when to run it.

pytest tests/service/releases/snapshot.py
"""

import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.world import BO, CY, DI, HOUR, on_sqlite


@on_sqlite
def test_store_a_snapshot(world):
    target = Path(__file__).with_name(f"{version('chinese-ten')}.sql")
    assert not target.exists(), "a released snapshot must never change"
    finished, resigned = world.start(), world.start()
    finished.play()
    finished.seats[0].page("/history").press("Review the game")
    resigned.seats[1].page("/resign").press("Resign")
    left = world.start(players=3)
    left.seats[2].page("/resign").press("Resign")
    lobby = world.host(f"{BO}, {CY}", deals=2, peek="on", double_red_five=10, turn_seconds=3600)
    world.accept(BO)
    world.accept(CY)
    running = world.game_at(lobby.url)
    running.play(turns=4)
    world.pass_time(HOUR)
    running.seats[0].page().press("Send", text="好牌!")
    running.seats[0].page().press("Give")
    world.host(DI)
    world.work()
    mail, games = (
        world.smtp.last(running.mover.address, "turn"),
        (finished, resigned, left, running),
    )
    share = finished.seats[0].page("/history").soup.select_one("[data-copy]")["value"]
    stored = {
        "secret_key": world.settings.secret_key,
        "views": {seat.token: seat.view for game in games for seat in game.seats},
        "pages": {
            world.smtp.last(DI).link("invitation"): "Ann",
            mail.link("unsubscribe"): "Unsubscribe",
            share: "luck",
            mail.link(): "好牌!",
        },
        "running": mail.link(),
        "seq": running.table.game.seq,
        "replier": mail.to,
        "reply": f"From: {mail.to}\nTo: {mail['Reply-To']}\n\n{running.mover.view['legal'][0]}\n",
    }
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in stored.items())
    target.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    with closing(sqlite3.connect(world.site.database.engine.url.database)) as connection:
        target.write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")
