"""A few games, really played, of which all the stored games are copies."""

import random
from itertools import cycle
from typing import NamedTuple

import psycopg

from chinese_ten import view
from chinese_ten_service.common.addresses import Contact
from chinese_ten_service.game import actions, repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.lobby import create
from chinese_ten_service.notifications import routing
from chinese_ten_service.store.database import Database, Transaction
from chinese_ten_service.store.schema import migrate

TURNS_PER_DEAL = 24
TURN_SECONDS = 3 * 24 * 3600
MOVES_SCRIPTED = 3
_OPEN_AT_TURNS = range(2, 22, 2)  # With the scripted moves, mid-deal on average.
_TABLE_SIZES = (2, 2, 3, 2, 4)
_NAMES = ("Ann", "Bo", "Cy", "Di")

_SET_ASIDE = """
    UPDATE outbox SET
        state = 'sent', attempts = 1, due_at = NULL, offered_at = ready_at, finished_at = ready_at;
    CREATE SCHEMA specimen;
    CREATE TABLE specimen.players AS TABLE players LIMIT 1;
    CREATE TABLE specimen.games AS TABLE games;
    CREATE TABLE specimen.seats AS TABLE seats;
    CREATE TABLE specimen.events AS TABLE events;
    CREATE TABLE specimen.outbox AS TABLE outbox;
    TRUNCATE players CASCADE;
    ANALYZE
"""


class Turn(NamedTuple):
    seat: int
    seq: int
    move: str


class Specimens(NamedTuple):
    finished: list[str]
    scripts: dict[str, list[Turn]]  # How each open game can go on. It holds for its copies too.


def make_specimens(url: str) -> Specimens:
    """Migrate an empty database, and leave the played games in its schema `specimen`."""
    database = Database(url.replace("postgres://", "postgresql+psycopg://"))
    database.handle_events = routing.notify
    migrate(database)
    finished = [played(database, players, TURNS_PER_DEAL) for players in _TABLE_SIZES]
    running = [played(database, *plan) for plan in zip(cycle(_TABLE_SIZES), _OPEN_AT_TURNS)]
    scripts = {game_id: script(database, game_id) for game_id in running}
    database.engine.dispose()
    with psycopg.connect(url) as connection:
        connection.execute(_SET_ASIDE)
    return Specimens(finished, scripts)


def played(database: Database, players: int, turns: int, deals: int = 1) -> str:
    contacts = [Contact(f"{name.lower()}@example.org", name) for name in _NAMES[:players]]
    with database.write() as db:
        (game_id,) = create.start_at_once(db, contacts, "Jade Kite", TURN_SECONDS, deals)
    with database.write() as db:
        table = repository.lock(db, By.ID, game_id)
        for _ in range(turns):
            _take_turn(table)
    return game_id


def script(database: Database, game_id: str, turns: int = MOVES_SCRIPTED) -> list[Turn]:
    with Transaction(database.engine) as never_committed:
        table = repository.lock(never_committed, By.ID, game_id)
        return [_take_turn(table) for _ in range(turns)]


def _take_turn(table: LockedTable) -> Turn:
    seat, seq = table.seat_to_move, table.game.seq
    assert seat, "the deal is not over"
    move = str(random.choice(view(table.game, seat.number).legal))
    actions.play(table.db, seat.link_key, seq, move)
    return Turn(seat.number, seq, move)
