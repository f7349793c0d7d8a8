"""What a player does at the table: move, resign, and take a seat back from a bot."""

from typing import Any

from chinese_ten import GameError, read_move, view
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.errors import N_
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game import clocks, flow
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.models import Seat


def play(
    table: Table, seat: Seat, seq: int, text: str, answer: dict[str, Any] | None = None
) -> None:
    """Play a move and whatever follows by itself. Repeating the same request changes nothing.

    Raises `Conflict` for any other stale `seq`, and `GameError` for a move that cannot be made.
    """
    if _was_played(table, seat, seq, text):
        return
    require_turn(table, seat, seq)
    move = read_move(text, view(table.game, seat.number))
    if seat.number in table.log.stand_ins:
        table.append(EntryKind.BACK, seat.number, Actor.PLAYER)
        clocks.start_turn(table, seat)  # A flip choice may follow, and needs a deadline.
    flow.lay(table, move, Actor.PLAYER)
    flow.advance(table, (seat, answer) if answer else None)


def require_turn(table: Table, seat: Seat, seq: int) -> None:
    table.require_playing(seat)
    if seq != table.game.seq:
        raise Conflict(N_("The game has moved on since then, so nothing was played."))
    if table.seat_to_move is not seat:
        raise Conflict(N_("It is not your turn."))


def resign(table: Table, seat: Seat) -> None:
    """End the game, or with three or four players hand the seat to a bot."""
    table.require_playing(seat)
    staying = [s for s in table.seats if not (s is seat or s.bot or s.number in table.game.left)]
    if len(table.seats) == 2 or not staying:
        flow.end_early(table, "resigned", seat)
        return
    table.append(EntryKind.LEFT, seat.number, Actor.PLAYER)
    seat.link_key = new_key()
    if table.seat_to_move is seat:
        flow.advance(table)


def take_seat_back(table: Table, seat: Seat) -> None:
    table.require_playing(seat)
    if seat.number in table.log.stand_ins:
        table.append(EntryKind.BACK, seat.number, Actor.PLAYER)
        if table.seat_to_move is seat:
            flow.advance(table)


def _was_played(table: Table, seat: Seat, seq: int, text: str) -> bool:
    if not 0 <= seq < table.game.seq:
        return False
    entry = table.log.moves[seq]
    if (entry.seat, entry.actor) != (seat.number, Actor.PLAYER):
        return False
    then = view(table.game.rewound(*divmod(seq, MOVES_PER_DEAL)), seat.number)
    try:
        return str(read_move(text, then)) == entry.detail
    except GameError:
        return False
