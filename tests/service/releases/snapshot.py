"""Stores a small database of this version. docs/development.md says when to run it.

pytest tests/service/releases/snapshot.py
"""

import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from chinese_ten_service.store.database import Job
from tests.support.clubs import Club, play_out
from tests.support.world import ANN, BO, CY, DI, HOUR, claim_link, on_sqlite


@on_sqlite
def test_store_a_snapshot(world):
    target = Path(__file__).with_name(f"{version('chinese-ten')}.sql")
    assert not target.exists(), "a released snapshot must never change"
    finished, resigned = world.start(), world.start()
    finished.play()
    world.run(Job.REVIEWS)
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
    club = Club(world, 2)
    club.tools().press("Save the webhook", url="https://hook.example.org/x")
    (first,) = club.deal()
    play_out(first)
    world.pass_time(HOUR / 4)
    (match,) = club.deal()
    match.play(turns=3)
    tools = world.sign_in(ANN).open(f"/games/{match.id}/host")
    tools.press("Pause the clocks", until="2027-03-20")
    named = world.host("", names="Mei, Wu")
    guest = world.claim(named)
    world.host(DI)
    world.work()
    mail, games = (
        next(m for m in world.smtp.to(kind="turn")[::-1] if m.token == running.mover.token),
        (finished, resigned, left, running, first, *match.deals),
    )
    share = finished.seats[0].page("/history").soup.select_one("[data-copy]")["value"]
    stored = {
        "secret_key": world.settings.secret_key,
        "views": {seat.token: seat.view for game in games for seat in game.seats},
        "pages": {
            world.smtp.last(DI).link("invitation"): "Ann",
            mail.link("unsubscribe"): "Unsubscribe",
            share: "luck",
            guest.url: "Mei is in",
            claim_link(named.visitor.open(named.url)): "Take my seat",
            club.tools().soup.textarea.text.split()[-1]: "Chen family",
            mail.link(): "好牌!",
        },
        "standings": {club.id: club.standings()},
        "running": mail.link(),
        "seq": running.table.game.seq,
        "replier": mail.to,
        "reply": f"From: {mail.to}\nTo: {mail['Reply-To']}\n\n{running.mover.view['legal'][0]}\n",
    }
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in stored.items())
    target.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    with closing(sqlite3.connect(world.site.database.engine.url.database)) as connection:
        target.write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")
