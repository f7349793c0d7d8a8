"""The open games of a filled database, and the requests that their players make."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import psycopg
from flask import Flask
from flask.sessions import SecureCookieSessionInterface

from benchmarks.client import get, post
from benchmarks.specimens import MOVES_SCRIPTED, Specimens, Turn
from chinese_ten_service.links import Links, Purpose

# The originals take turns, so that any stretch of the list is mid-deal on average.
_SAMPLE = """
    SELECT c.id, c.original,
        ARRAY(SELECT link_key FROM seats WHERE game_id = c.id ORDER BY number),
        (SELECT session_key FROM games JOIN players p ON p.id = waiting_on WHERE games.id = c.id)
    FROM (
        SELECT id, original, row_number() OVER (PARTITION BY original ORDER BY id) AS place
        FROM specimen.clones WHERE is_open ORDER BY place, original LIMIT %s
    ) c
    ORDER BY place, original
"""


class OpenGame(NamedTuple):
    id: str
    tokens: list[str]
    script: list[Turn]
    session_key: str  # Of the player to move.

    @property
    def mover(self) -> str:
        return self.tokens[self.script[0].seat]

    def move(self, number: int) -> bytes:
        seat, seq, move = self.script[number]
        return post("/api/v1/seat/moves", {"seq": seq, "move": move}, _bearer(self.tokens[seat]))


def open_games(url: str, specimens: Specimens, links: Links, at_most: int) -> list[OpenGame]:
    """Games from all over the database."""
    with psycopg.connect(url) as connection:
        rows = connection.execute(_SAMPLE, [at_most]).fetchall()
    return [
        OpenGame(
            game_id,
            [links.token(Purpose.SEAT, key) for key in link_keys],
            specimens.scripts[original],
            session_key,
        )
        for game_id, original, link_keys, session_key in rows
    ]


def views(games: Sequence[OpenGame]) -> Iterator[bytes]:
    return cycle([get("/api/v1/seat", _bearer(game.mover)) for game in games])


def table_pages(games: Sequence[OpenGame]) -> Iterator[bytes]:
    """As opened from a mail: by the player to move, in a browser with no cookie yet."""
    return cycle([get(f"/play/{game.mover}") for game in games])


def moves(games: Sequence[OpenGame]) -> Iterator[bytes]:
    """Each is a new, legal move that opens the next player's turn, and so queues one mail."""
    return iter([game.move(number) for number in range(MOVES_SCRIPTED) for game in games])


def my_games_pages(games: Sequence[OpenGame], app: Flask) -> Iterator[bytes]:
    return cycle([get("/games", session_cookie(game.session_key, app)) for game in games])


def session_cookie(session_key: str, app: Flask) -> dict[str, str]:
    signer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert signer, "the app has a secret key"
    return {
        "Cookie": f"{app.config['SESSION_COOKIE_NAME']}={signer.dumps({'player': session_key})}"
    }


def _bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}
