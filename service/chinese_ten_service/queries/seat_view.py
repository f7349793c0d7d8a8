"""What a seat is shown of a table. Pages, notifications and the API get this, and nothing more."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from chinese_ten import Game, Move, Rules, View, view
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.game import Ending
from chinese_ten.turns import is_flip
from chinese_ten_service.game import repository
from chinese_ten_service.game.match import ends_without, running, whole_game
from chinese_ten_service.game.projection import outcome_of
from chinese_ten_service.game.queued_moves import QueuedMove, queued_move
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.links import Purpose
from chinese_ten_service.queries.laid_cards import (
    MOST_RECENT,
    DealResult,
    LaidCard,
    deal_results,
    laid_at,
    last_seen_by,
)
from chinese_ten_service.queries.scoresheet import Placing, Standing, placing_of, standing_of
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, SeatRow, SeatState, Status
from chinese_ten_service.store.records import Seat

_MATCH = {
    Purpose.SEAT: select(GameRow.match_id)
    .join(SeatRow)
    .where(SeatRow.link_key == bindparam("key")),
    Purpose.WATCH: select(GameRow.match_id).where(GameRow.watch_key == bindparam("key")),
}
_deals = GameRow.__table__.alias().c
_VERSION = {
    purpose: select(func.sum(_deals.version)).where(_deals.match_id == match.scalar_subquery())
    for purpose, match in _MATCH.items()
}


class Person(NamedTuple):
    number: int
    name: str
    state: str = SeatState.ACCEPTED
    bot: str | None = None
    left: bool = False
    has_stand_in: bool = False
    away_until: datetime | None = None
    mail_refused: bool = False
    is_guest: bool = False  # They have given no address.
    cannot_be_told: bool = False
    is_on_offer: bool = False
    is_awaited: bool = False  # It is their turn, in any deal of the match.
    outcome: str | None = None  # Like the placing, in the whole match.
    placing: Placing | None = None


@dataclass(frozen=True)
class SeatView:
    game_id: str
    title: str
    status: str
    people: tuple[Person, ...]
    seat: int | None
    host: int | None
    host_name: str
    club_id: str | None
    paused_until: datetime | None
    view: View | None  # None until the cards are dealt.
    recent: tuple[LaidCard, ...]
    skips_turns: bool  # The seat has missed more than `recent` holds.
    last_moved_at: datetime | None
    resigning_ends_it: bool
    results: tuple[DealResult, ...]  # Of the deals that are over.
    ended: Ending | None
    deadline: datetime | None
    turn_time: timedelta
    on_timeout: str
    length: int
    rules: Rules
    par: int
    practice: bool
    has_nudged: bool
    may_accept: bool  # The seat has an invitation that is still open.
    may_reconsider: bool
    clocks_everyone: bool
    has_rematch: bool
    version: int
    position: str
    watch_key: str
    deal: int  # Its number among deals that run side by side, from 0.
    standing: Standing | None
    queued: QueuedMove | None

    @property
    def match(self) -> Standing | None:
        """Set if this game is one of several deals that run side by side."""
        return self.standing if self.standing and self.standing.is_together else None

    @property
    def match_id(self) -> str:
        return self.standing.id if self.standing else self.game_id

    @property
    def first_link_key(self) -> str | None:
        """The seat's key in the first of several deals that run side by side."""
        return self.match.deals[0].link_key if self.match and self.match.deals else None

    @property
    def is_all_over(self) -> bool:
        return self.is_over and (self.match is None or self.match.is_over or self.view is None)

    @property
    def may_queue(self) -> bool:
        return bool(
            self.view and self.view.hand and self.to_move and not self.practice and not self.my_turn
        )

    @property
    def next_move(self) -> Move | None:
        """On the seat's own turn, a queued move is one that has been dropped."""
        return self.queued.move if self.queued and not self.my_turn else None

    @property
    def is_over(self) -> bool:
        return self.status not in (Status.WAITING, Status.PLAYING)

    @property
    def seq(self) -> int:
        return self.view.seq if self.view else 0

    @property
    def my_turn(self) -> bool:
        return self.view is not None and bool(self.view.playable)

    @property
    def me(self) -> Person | None:
        return None if self.seat is None else self.people[self.seat]

    @property
    def others(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.number != self.seat)

    def results_after(self, laid: LaidCard) -> tuple[DealResult, ...]:
        """The result of the deal that this card ended, if it ended one."""
        is_last = (laid.seq + 1) % MOVES_PER_DEAL == 0
        return self.results[laid.deal : laid.deal + 1] if is_last else ()

    @property
    def to_move(self) -> Person | None:
        return None if self.view is None or self.view.turn is None else self.people[self.view.turn]


def open_seat(db: Transaction, link_key: str) -> tuple[SeatView, Seat]:
    return _open(db, By.LINK_KEY, link_key)


def open_invitation(db: Transaction, invitation_key: str) -> tuple[SeatView, Seat]:
    return _open(db, By.INVITATION_KEY, invitation_key)


def view_at(db: Transaction, link_key: str, seq: int) -> View:
    """What the seat saw when that many cards had been laid in a game of one deal."""
    table = repository.read(db, By.LINK_KEY, link_key)
    return view(table.game.rewound(0, seq), perspective_of(table, table.seat_with(link_key)))


def version_of(db: Transaction, purpose: Purpose, key: str) -> int | None:
    """A number that changes whenever the game's pages would."""
    version: int | None = db.connection().scalar(_VERSION[purpose], {"key": key})
    return version


def seat_view_of(table: Table, seat: Seat | None, since: int | None = None) -> SeatView:
    """The table as a seat sees it. Its recent cards start at `since`, or at its last turn."""
    game, setup, clock = table.game, table.setup, table.log.clock
    number, host = seat.number if seat else None, table.seat_of(setup.host_id)
    pauses = filter(None, (deal.log.paused_until for deal in running(table)))
    paused = max(pauses, default=table.now)
    unseen = last_seen_by(table, seat) if seat else 0
    first = max(unseen, game.seq + is_flip(game.seq) - MOST_RECENT) if since is None else since
    return SeatView(
        game_id=setup.id,
        title=setup.title,
        status=table.status,
        people=people_at(table),
        seat=number,
        host=host.number if host else None,
        host_name=host.name if host else setup.host_name or "",
        club_id=setup.club_id,
        paused_until=paused if paused > table.now else None,
        view=view(game, perspective_of(table, seat)) if game.deals else None,
        recent=laid_at(table, first),
        skips_turns=since is None and first > unseen,
        last_moved_at=max(
            filter(None, (one.log.last_seen(number) for one in table.deals)), default=None
        ),
        resigning_ends_it=seat is not None and ends_without(table, seat.number),
        results=deal_results(game),
        ended=whole_game(table).ended,
        deadline=clock.deadline if clock else None,
        turn_time=table.turn_time,
        on_timeout=table.on_timeout,
        length=setup.length,
        rules=game.rules,
        par=game.par,
        practice=setup.practice,
        has_nudged=seat is not None and table.log.has_nudged(seat.number),
        may_accept=seat is not None and table.invitation_is_open(seat),
        may_reconsider=seat is not None and table.may_reconsider(seat),
        clocks_everyone=setup.clocks_everyone,
        has_rematch=setup.rematch_id is not None,
        version=sum(deal.setup.version for deal in table.deals),
        position=table.log.position,
        watch_key=table.deals[0].setup.watch_key,
        deal=setup.deal,
        standing=standing_of(table, number),
        queued=queued_move(table, seat) if seat else None,
    )


def most_urgent(deals: Sequence[SeatView]) -> SeatView:
    return min(deals, key=urgency)


def urgency(deal: SeatView) -> tuple[bool, bool, float]:
    deadline = deal.deadline.timestamp() if deal.deadline and deal.my_turn else 0
    return not deal.my_turn, deal.is_over, deadline


def perspective_of(table: Table, seat: Seat | None) -> int | None:
    """Whose cards a seat may see: its own, or none once it has left them to a bot."""
    return None if seat is None or seat.number in table.game.left else seat.number


def people_at(table: Table) -> tuple[Person, ...]:
    game = whole_game(table)
    return tuple(_person(table, game, seat) for seat in table.seats)


def _open(db: Transaction, by: By, key: str) -> tuple[SeatView, Seat]:
    table = repository.read(db, by, key)
    seat = table.seat_with(key)
    return seat_view_of(table, seat), seat


def _person(table: Table, game: Game, seat: Seat) -> Person:
    player = None if game.is_over else seat.player
    away_until = player.away_until if player else None
    is_guest = bool(player and not player.address and not table.setup.practice)
    is_guest &= seat.number not in game.left
    is_unclocked = any(deal.is_turn_of(seat) and not deal.log.clock for deal in table.deals)
    return Person(
        number=seat.number,
        name=seat.name,
        state=seat.state,
        bot=seat.bot,
        left=seat.number in game.left,
        has_stand_in=any(seat.number in deal.log.stand_ins for deal in running(table)),
        away_until=away_until if away_until and away_until > table.now else None,
        mail_refused=bool(player and player.mail_refused_at),
        is_guest=is_guest,
        cannot_be_told=is_guest and (is_unclocked or not (player and player.can_be_told)),
        is_on_offer=table.deals[0].is_on_offer(table.deals[0].seats[seat.number]),
        is_awaited=any(deal.is_turn_of(seat) for deal in table.deals),
        outcome=outcome_of(game, seat.number) if game.is_over else None,
        placing=placing_of(game, seat.number),
    )
