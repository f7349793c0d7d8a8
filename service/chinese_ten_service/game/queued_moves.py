"""A move that a player chooses while they wait, to be played when their turn comes."""

from typing import NamedTuple

from chinese_ten import Move, View, view
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.errors import N_
from chinese_ten.moves import options
from chinese_ten.notation import parse_move
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.records import Seat

NO_LONGER_THE_SAME = N_("The table has changed, so your queued move was not played.")
BETTER_CAPTURE = N_("A better capture has appeared, so your queued move was not played.")


class QueuedMove(NamedTuple):
    move: Move
    objection: str | None  # Why it would not be played as the table is now.


def queued_move(table: Table, seat: Seat) -> QueuedMove | None:
    """It is spent once the seat has laid any card, so nothing has to clear it."""
    seq, game = seat.queued_at_seq, table.game
    if seat.queued_move is None or seq is None or game.turn is None or table.is_run_by_bot(seat):
        return None
    if any(entry.seat == seat.number for entry in table.log.moves[seq:]):
        return None
    move, then = parse_move(seat.queued_move), game.rewound(*divmod(seq, MOVES_PER_DEAL))
    return QueuedMove(move, _objection(move, view(then, seat.number), view(game, seat.number)))


def _objection(move: Move, then: View, now: View) -> str | None:
    if move not in options(move.card, now.layout):
        return NO_LONGER_THE_SAME
    gain, passed_over = now.scoring.gain, _moves(then)
    is_bettered = any(gain(one) > gain(move) for one in _moves(now) - passed_over if one.captured)
    return BETTER_CAPTURE if is_bettered else None


def _moves(seen: View) -> set[Move]:
    return {move for card in seen.hand for move in options(card, seen.layout)}
