"""What a player does at the table: move, queue a move, resign, and take a seat back from a bot."""

from dataclasses import replace

from chinese_ten import GameError, View, read_move, view
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game import clocks, flow, match
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.repository import lock_seat
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Seat


def play(db: Transaction, link_key: str, seq: int, text: str) -> None:
    """Play a move and whatever follows by itself. Repeating the same request changes nothing.

    Raises `Conflict` for any other stale `seq`, and `GameError` for a move that cannot be made.
    """
    table, seat = lock_seat(db, link_key)
    if _was_played(table, seat, seq, text):
        return
    require_turn(db, link_key, seq)
    move = read_move(text, view(table.game, seat.number))
    if seat.number in table.log.stand_ins:
        flow.change_hands(table, EntryKind.BACK, seat, Actor.PLAYER, is_moving=True)
        clocks.start_turn(table, seat)  # A flip choice may follow, and needs a deadline.
    flow.lay(table, move, Actor.PLAYER)
    flow.advance(table)


def queue(db: Transaction, link_key: str, seq: int, text: str, seen_at: int | None = None) -> None:
    """Choose the next move while waiting. The errors are those of `play`.

    `seen_at` is an earlier `seq` at which the player saw the table, as in a mail.
    The table is not touched, as the other seats' open pages would notice that.
    """
    table, seat = lock_seat(db, link_key)
    table.require_playing(seat)
    seen_at = seq if seen_at is None else seen_at
    if table.is_turn_of(seat):
        raise Conflict(N_("It is your turn now, so there is nothing to queue. Just play it."))
    has_moved = any(entry.seat == seat.number for entry in table.log.moves[seen_at:])
    if seq != table.game.seq or not 0 <= seen_at <= seq or has_moved:
        raise Conflict(N_("The table has changed since then, so nothing was queued."))
    seen = view(
        table.game.rewound(*divmod(seen_at, MOVES_PER_DEAL)) if seen_at < seq else table.game,
        seat.number,
    )
    if seen.turn is None or not seen.hand:
        raise Conflict(N_("You have no card left to play in this deal."))
    move = read_move(text, as_if_to_move(seen))
    take_seat_back(db, link_key)
    table.update_seat(seat, queued_move=str(move), queued_at_seq=seen_at)


def as_if_to_move(seen: View) -> View:
    return replace(seen, turn=seen.seat, flipped=None)


def unqueue(db: Transaction, link_key: str) -> None:
    table, seat = lock_seat(db, link_key)
    table.update_seat(seat, queued_move=None, queued_at_seq=None)


def require_turn(db: Transaction, link_key: str, seq: int, position: str | None = None) -> None:
    """After a restore, a game can reach the same `seq` by other moves. `position` tells."""
    table, seat = lock_seat(db, link_key)
    table.require_playing(seat)
    if seq != table.game.seq or position not in (None, table.log.position):
        raise Conflict(N_("The game has moved on since then, so nothing was played."))
    if not table.is_turn_of(seat):
        raise Conflict(N_("It is not your turn."))


def resign(db: Transaction, link_key: str) -> Seat:
    """End the game, or with three or four players hand the seat to a bot and replace its link."""
    table, seat = lock_seat(db, link_key)
    table.require_playing(seat)
    if match.ends_without(table, seat.number):
        flow.end_early(table, "resigned", seat)
        return seat
    flow.change_hands(table, EntryKind.LEFT, seat, Actor.PLAYER)
    return table.replace_link(seat)


def take_seat_back(db: Transaction, link_key: str) -> None:
    table, seat = lock_seat(db, link_key)
    table.require_playing(seat)
    table.end_offer(seat, Actor.PLAYER)
    if any(seat.number in deal.log.stand_ins for deal in match.running(table)):
        flow.change_hands(table, EntryKind.BACK, seat, Actor.PLAYER)


def replace_share_link(db: Transaction, link_key: str) -> None:
    table, seat = lock_seat(db, link_key)
    rate_limits.NEW_LINKS_PER_SEAT.hit(db, table.deals[0].seats[seat.number].id)
    table.deals[0].replace_key("watch_key")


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
