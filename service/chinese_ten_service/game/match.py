"""What follows from all the deals of a match together.

Each function also takes a game that stands alone, as a match of that one game.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import TypeVar

from chinese_ten import Game
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten_service.game.log import Actor
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.models import Status
from chinese_ten_service.store.records import Seat

T = TypeVar("T", bound=Table)


class _SideBySide(Game):
    """A game in which a later deal may be over before an earlier one. It is only for reading."""

    @property
    def seq(self) -> int:
        return sum(len(deal.moves) for deal in self.deals)


def whole_game(table: Table) -> Game:
    """For the totals, the winners, the record and the review."""
    if len(table.deals) == 1:
        return table.game
    games = [deal.game for deal in table.deals]
    return _SideBySide(
        table.game.players,
        table.game.rules,
        length=len(games),
        deals=tuple(deal for game in games for deal in game.deals),
        ended=next((game.ended for game in games if game.ended), None),
        left=frozenset().union(*(game.left for game in games)),
    )


def status_of(table: Table) -> Status:
    statuses = (deal.status for deal in table.deals)
    return next((one for one in statuses if one != Status.FINISHED), Status.FINISHED)


def ended_at(table: Table) -> datetime | None:
    if all(deal.game.is_over for deal in table.deals):
        return max(deal.log.entries[-1].at for deal in table.deals)
    return table.setup.ended_at


def running(table: T) -> list[T]:
    return [deal for deal in table.deals if deal.game.turn is not None]


def waiting_for(table: T, seat: int) -> list[T]:
    """The deals in which the seat's clock runs."""
    return [deal for deal in table.deals if deal.game.turn == seat and deal.log.clock]


def open_turns(table: Table, seat: Seat) -> dict[str, int | None]:
    """By game, whether or not a clock runs."""
    return {deal.id: deal.log.turn_id for deal in table.deals if deal.is_turn_of(seat)}


def last_seen_elsewhere(table: Table, seat: int | None = None) -> datetime | None:
    """When this seat's player, or any, last moved or came back in one of the other deals."""
    times = (deal.log.last_seen(seat) for deal in table.deals if deal is not table)
    return max(filter(None, times), default=None)


def timeouts_of(table: Table, seat: int) -> int:
    moves = (entry for deal in table.deals for entry in deal.log.moves)
    return sum((entry.seat, entry.actor) == (seat, Actor.TIMEOUT) for entry in moves)


def by_computer(deals: Sequence[Table]) -> frozenset[tuple[int, int]]:
    """The deal and index of each move that a bot made in a person's place."""
    return frozenset(
        divmod(number * MOVES_PER_DEAL + seq, MOVES_PER_DEAL)
        for number, table in enumerate(deals)
        for seq, entry in enumerate(table.log.moves)
        if table.log.is_computers(seq) and not table.seats[entry.seat or 0].bot
    )


def ends_without(table: Table, seat: int) -> bool:
    """Whether the game would end if this seat resigned, as no other person could play on."""
    gone = {seat}.union(*(deal.game.left for deal in table.deals))
    return len(table.seats) == 2 or all(one.bot or one.number in gone for one in table.seats)
