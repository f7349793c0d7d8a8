"""A club of 200: dealing a round, and opening its standings after 50 rounds.

The earlier rounds are rows of scores for copied games, as playing 10,000 deals would take hours.
"""

import time
from collections.abc import Iterator
from functools import partial
from itertools import repeat

from benchmarks.client import get
from benchmarks.games import session_cookie, table_pages
from benchmarks.report import Row, figure_row, time_row
from benchmarks.rig import Installation, Rig
from benchmarks.scale import SPELL_LENGTH, SPELLS, medians, timed_requests
from chinese_ten_service.app import Application
from chinese_ten_service.clubs.membership import MOST_MEMBERS
from chinese_ten_service.clubs.organising import ClubRules, start_with_members
from chinese_ten_service.common.addresses import Contact

ROUNDS = 50
_ROUNDS = """
    INSERT INTO rounds (id, club_id, number, season, dealt_at, reported_at)
    SELECT 'round' || n, %s, n, 1, now(), now() FROM generate_series(1, %s) AS n
"""
_SCORES = """
    INSERT INTO scores (game_id, seat, round_id, member_id, is_judged, is_over, is_reviewed,
        deals, over_par, squares, play)
    SELECT c.id, mod(place, 4), round_id, member_id, true, true, true,
        4, round(160 * random() - 80), 1600, 20 * random() - 10
    FROM (
        SELECT r.id AS round_id, m.id AS member_id,
            row_number() OVER (ORDER BY r.number, random()) - 1 AS place
        FROM rounds r, members m
    ) seats JOIN specimen.clones c ON c.n = place / 4 + 1
"""


def measure(rig: Rig) -> Iterator[Row]:
    with rig.installation(3000, 300) as site:
        club_id = _old_club(site)
        started = time.perf_counter()
        site.deployment.run("club", f"chinese-ten club round {club_id}")
        name = f"`club round` for {MOST_MEMBERS} members, start-up included"
        yield figure_row(name, time.perf_counter() - started, "s")

        site.sql("ANALYZE")
        key = site.sql("SELECT session_key FROM players p JOIN clubs ON organiser_id = p.id")
        standings = repeat(
            get(f"/clubs/{club_id}", session_cookie(key, Application(site.settings).flask))
        )
        tables = table_pages(site.open_games(SPELLS * SPELL_LENGTH))
        site.deployment.start("web")
        times = medians([partial(timed_requests, site.port, one) for one in (standings, tables)])
    yield time_row(f"standings after {ROUNDS} rounds against a table page", *times)


def _old_club(site: Installation) -> str:
    contacts = [Contact(f"member{n}@example.org", f"Member {n}") for n in range(MOST_MEMBERS)]
    club_id: str = site.deployment.database.run(start_with_members, ClubRules("Office"), contacts)
    site.sql(_ROUNDS, club_id, ROUNDS)
    site.sql(_SCORES)
    site.sql("UPDATE clubs SET rounds = %s", ROUNDS)
    site.sql("ANALYZE")
    return club_id
