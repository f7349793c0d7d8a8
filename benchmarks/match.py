"""A move in the last deal of the longest match, against one in its first deal."""

from collections.abc import Iterator
from functools import partial

from benchmarks.games import OpenGame
from benchmarks.report import Row, step, time_row
from benchmarks.rig import Installation, Rig
from benchmarks.scale import SPELL_LENGTH, SPELLS, medians, timed_requests
from benchmarks.specimens import TURNS_PER_DEAL, played, script
from chinese_ten.rules import MAX_DEALS
from chinese_ten_service.game import repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.links import Links, Purpose

FIRST_TURN_TIMED = 4  # With a spell for each turn from here, the moves are mid-deal on average.


def measure(rig: Rig) -> Iterator[Row]:
    with rig.installation(1000, 100) as site:
        with step("playing the matches"):
            pair = [_moves(site, deal) for deal in (MAX_DEALS - 1, 0)]
        site.sql("ANALYZE")
        site.deployment.start("web")
        times = medians([partial(timed_requests, site.port, moves) for moves in pair])
    yield time_row(f"move in deal {MAX_DEALS} against deal 1", *times)


def _moves(site: Installation, deal: int) -> Iterator[bytes]:
    games = [_match(site, deal * TURNS_PER_DEAL + FIRST_TURN_TIMED) for _ in range(SPELL_LENGTH)]
    return iter([game.move(number) for number in range(SPELLS) for game in games])


def _match(site: Installation, turns: int) -> OpenGame:
    database, links = site.deployment.database, Links(site.settings)
    game_id = played(database, 4, turns, MAX_DEALS)
    with database.read() as db:
        seats = repository.read(db, By.ID, game_id).seats
    tokens = [links.token(Purpose.SEAT, seat.link_key) for seat in seats]
    return OpenGame(game_id, tokens, script(database, game_id, SPELLS), "")
