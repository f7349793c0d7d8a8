"""How long a fair match takes four people who look at their mail three times a day.

The whole service runs in this process, on SQLite and a real SMTP server, and the clock is moved.
"""

import itertools
import random
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from statistics import fmean
from typing import NamedTuple

import pytest
import time_machine

from benchmarks.report import Row, step
from benchmarks.rig import Rig
from chinese_ten import view
from chinese_ten_service.settings import load_settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.schema import migrate
from tests.support.smtp import SmtpServer
from tests.support.world import EVERYONE, Game, World

MATCHES = 5
PLAYERS = DEALS = 4
START = datetime(2027, 3, 1, 7, tzinfo=UTC)
LOOKS = ((7, 10), (12, 15), (18, 23))  # Each player looks once between each pair of hours.


class Outcome(NamedTuple):
    days: float
    sittings: int
    turn_mails: int
    result_mails: int


def measure(rig: Rig) -> Iterator[Row]:
    for name, together in (("side by side", True), ("one after another", False)):
        with step(f"{MATCHES} matches, {name}"):
            outcomes = [_match(rig, seed, together) for seed in range(MATCHES)]
        for field, values in zip(Outcome._fields, zip(*outcomes, strict=True), strict=True):
            figure = f"{fmean(values):.3g} ({min(values):.3g} to {max(values):.3g})"
            yield Row(f"{field.replace('_', ' ')}, {name}", figure)


def _match(rig: Rig, seed: int, together: bool) -> Outcome:
    with (
        closing(SmtpServer()) as smtp,
        time_machine.travel(START, tick=False) as clock,
        pytest.MonkeyPatch.context() as patch,
    ):
        settings = load_settings(
            env_file=None,
            database_url=f"sqlite:///{rig.new_folder()}/match.sqlite",
            secret_key="benchmark" * 4,
            base_url="http://localhost",
            smtp_url=smtp.url,
            mail_from="ten@example.org",
        )
        world = World(settings, smtp, clock, patch)
        migrate(world.site.database)
        sittings = _play(world, world.start(PLAYERS, deals=DEALS, together=together), seed)
        kinds = [mail.kind for mail in smtp.mails]
        days = (now() - START) / timedelta(days=1)
        return Outcome(days, sittings, kinds.count("turn"), kinds.count("result"))


def _play(world: World, match: Game, seed: int) -> int:
    """A player sits down only for a turn mail, and takes the most points in each deal."""
    answered, sittings = [0] * PLAYERS, 0
    for at, seat in _looks(random.Random(seed)):
        world.pass_time(max(at - now(), timedelta(0)))
        mails = [m for m in world.smtp.mails if (m.to, m.kind) == (EVERYONE[seat], "turn")]
        if len(mails) > answered[seat]:
            answered[seat], sittings = len(mails), sittings + 1
            _sit(world, match, seat)
        if match.row.ended_at:
            return sittings
    raise AssertionError("the looks never end")


def _sit(world: World, match: Game, seat: int) -> None:
    for deal in match.deals:
        while deal.table.game.turn == seat:
            seen = view(deal.table.game, seat)
            deal.mover.move(str(max(seen.legal, key=seen.scoring.gain)))
            world.pass_time(timedelta(seconds=20))


def _looks(rng: random.Random) -> Iterator[tuple[datetime, int]]:
    for day in itertools.count():
        midnight = START.replace(hour=0) + timedelta(days=day)
        hours = [(rng.uniform(*span), seat) for span in LOOKS for seat in range(PLAYERS)]
        yield from ((midnight + timedelta(hours=hour), seat) for hour, seat in sorted(hours))
