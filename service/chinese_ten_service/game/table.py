"""One game in memory, hidden cards included. Doors never get one: they get a `SeatView`."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Literal, Self, TypedDict, Unpack

from sqlalchemy import delete, update

from chinese_ten import Game, Rules
from chinese_ten.errors import N_
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game.log import Actor, Entry, EntryKind, Log
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, SeatRow, SeatState, Status
from chinese_ten_service.store.records import Player, Seat, Setup

INVITATION_LIFE = timedelta(days=14)


def empty_log(setup: Setup, players: int) -> Log:
    return Log(Game(players, Rules.from_dict(setup.rules), setup.length))


class Table:
    """A game as it was read. Nothing in it can be changed."""

    def __init__(self, setup: Setup, seats: Sequence[Seat], log: Log) -> None:
        self._setup, self._seats, self._log, self.now = setup, tuple(seats), log, now()
        self._deals: tuple[Self, ...] = ()

    @property
    def deals(self) -> tuple[Self, ...]:
        """The games that run side by side in its match, or else just itself."""
        return self._deals or (self,)

    def belong_with(self, deals: Sequence[Self]) -> None:
        self._deals = tuple(deals)

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._seats

    @property
    def log(self) -> Log:
        return self._log

    @property
    def id(self) -> str:
        return self._setup.id

    @property
    def game(self) -> Game:
        return self._log.game

    @property
    def status(self) -> Status:
        if not self.game.deals:
            return Status.CANCELLED if self.setup.ended_at else Status.WAITING
        if self.game.ended:
            return Status(self.game.ended.reason)
        return Status.FINISHED if self.game.is_over else Status.PLAYING

    @property
    def turn_time(self) -> timedelta:
        return timedelta(seconds=self.setup.turn_seconds)

    @property
    def downtime(self) -> timedelta:
        return timedelta(seconds=self.setup.downtime)

    @property
    def last_invited_at(self) -> datetime:
        asked = (seat.invited_at or seat.offered_at for seat in self.seats)
        return max([self.setup.created_at, *filter(None, asked)])

    @property
    def on_timeout(self) -> str:
        """Unless the host chose, a game of two expires and a larger one plays on."""
        return self.setup.on_timeout or ("expire" if len(self.seats) == 2 else "play")

    @property
    def seat_to_move(self) -> Seat | None:
        turn = self.game.turn
        return None if turn is None else self.seats[turn]

    def seat_of(self, player_id: str | None) -> Seat | None:
        return next((s for s in self.seats if player_id and s.player_id == player_id), None)

    def seat_with(self, key: str) -> Seat:
        """The seat that a link or an invitation opens."""
        return next(seat for seat in self.seats if key in (seat.link_key, seat.invitation_key))

    def is_turn_of(self, seat: Seat) -> bool:
        return self.game.turn == seat.number

    def is_on_the_clock(self, seat: Seat) -> bool:
        return self.log.clock is not None and self.is_turn_of(seat)

    def held_until(self, away_until: datetime | None) -> datetime:
        """When a player's clock runs again, after their absence and the game's pause."""
        return max(self.now, away_until or self.now, self.log.paused_until or self.now)

    def has_a_clock(self, seat: Seat) -> bool:
        """Nobody loses on time over a turn that we had no way to announce."""
        if seat.player is None or self.setup.practice or self.is_run_by_bot(seat):
            return False
        return seat.player.can_be_told or self.setup.clocks_everyone

    def is_run_by_bot(self, seat: Seat) -> bool:
        return bool(seat.bot) or seat.number in self.game.left | self.log.stand_ins

    def invitation_is_open(self, seat: Seat) -> bool:
        """The latest stays open until the sweep, which knows of outages, calls the game off."""
        if self.status != Status.WAITING or seat.state != SeatState.INVITED or not seat.invited_at:
            return False
        is_latest = seat.invited_at == self.last_invited_at
        return is_latest or self.now < seat.invited_at + INVITATION_LIFE + self.downtime

    def may_reconsider(self, seat: Seat) -> bool:
        return self.status == Status.WAITING and seat.state == SeatState.DECLINED

    def is_on_offer(self, seat: Seat) -> bool:
        """Whether a link can claim the seat. A move shows that its player is still there."""
        if seat.offered_at is None or self.status == Status.CANCELLED:
            return False
        if self.status == Status.WAITING:
            return True
        moves = filter(None, (deal.log.last_seen(seat.number) for deal in self.deals))
        is_abandoned = (
            all(at <= seat.offered_at for at in moves) and seat.number not in self.game.left
        )
        is_running = any(deal.game.turn is not None for deal in self.deals)
        return is_running and is_abandoned and self.now < seat.offered_at + INVITATION_LIFE

    def require_playing(self, seat: Seat) -> None:
        """In a match, it is enough that one deal still runs."""
        if all(deal.game.turn is None for deal in self.deals):
            raise Conflict(N_("This game is not being played."))
        if any(seat.number in deal.game.left for deal in self.deals):
            raise Conflict(N_("You have resigned from this game."))


class SetupChanges(TypedDict, total=False):
    title: str
    on_timeout: str
    rematch_id: str
    webhook_id: str | None
    ended_at: datetime
    reminded: int
    downtime: int


class SeatChanges(TypedDict, total=False):
    number: int
    player_id: str | None
    name: str
    state: str
    invited_at: datetime | None
    offered_at: datetime | None
    invitation_key: str
    link_key: str
    note: str | None
    thread: None
    queued_move: str | None
    queued_at_seq: int | None


class LockedTable(Table):
    """A game that one transaction holds. The repository saves it when that commits."""

    def __init__(self, db: Transaction, setup: Setup, seats: Sequence[Seat], log: Log) -> None:
        super().__init__(setup, seats, log)
        self.db, self._stored_entries, self._stored_version = db, len(log.entries), setup.version
        self.waits_until: datetime | None = None  # What is overdue cannot be done before this.

    @property
    def new_entries(self) -> tuple[Entry, ...]:
        return self.log.entries[self._stored_entries :]

    def append(
        self, kind: EntryKind, seat: int | None, actor: Actor, detail: str = "", **payload: Any
    ) -> None:
        detail = json.dumps(payload) if payload else detail
        entry = Entry(len(self.log.entries), kind, seat, actor, detail, self.now)
        self._log = self.log.extended(entry)
        self.touch()

    def emit(self, event: object) -> None:
        self.db.emit(event)

    def touch(self) -> None:
        """Note a change that open pages should show."""
        self._setup = self.setup._replace(version=self._stored_version + 1)

    def update(self, **changes: Unpack[SetupChanges]) -> None:
        self._setup = self.setup._replace(**changes)

    def update_seat(self, seat: Seat, **changes: Unpack[SeatChanges]) -> Seat:
        """Change a seat, and return it as it now is."""
        self.db.execute(update(SeatRow).where(SeatRow.id == seat.id).values(changes))
        self._seats = tuple(s._replace(**changes) if s.id == seat.id else s for s in self.seats)
        return next(one for one in self.seats if one.id == seat.id)

    def assign(self, seat: Seat, player: Player) -> Seat:
        """Give a seat to a player, or show the table its player's latest settings."""
        self._seats = tuple(s._replace(player=player) if s.id == seat.id else s for s in self.seats)
        if seat.player_id == player.id:
            return self.seats[seat.number]
        return self.update_seat(seat, player_id=player.id)

    def end_offer(self, seat: Seat, actor: Actor) -> None:
        """In a running game, make the link that would claim the seat useless."""
        first = self.deals[0]
        if first.game.deals and first.is_on_offer(first.seats[seat.number]):
            first.update_seat(first.seats[seat.number], offered_at=None)
            for deal in (one for one in self.deals if one.game.turn is not None):
                deal.append(EntryKind.OFFER_ENDED, seat.number, actor)

    def vacate(self, seat: Seat, name: str) -> Seat:
        """Free a seat before the deal. Every link to it stops working."""
        self._seats = tuple(s._replace(player=None) if s.id == seat.id else s for s in self.seats)
        self.update_seat(seat, invitation_key=new_key(), link_key=new_key(), thread=None, note=None)
        self.touch()
        return self.update_seat(
            seat, player_id=None, name=name, state=SeatState.OPEN, invited_at=None, offered_at=None
        )

    def drop_empty_seats(self) -> None:
        is_empty = SeatRow.state != SeatState.ACCEPTED
        self.db.execute(delete(SeatRow).where(SeatRow.game_id == self.id, is_empty))
        self.reseat([seat for seat in self.seats if seat.state == SeatState.ACCEPTED])

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Number the seats anew, in this order. Only before the deal."""
        self._seats = tuple(seats)
        for number, seat in enumerate(seats):
            if seat.number != number:
                self.update_seat(seat, number=number)
        self._log = empty_log(self.setup, len(seats))

    def replace_link(self, seat: Seat) -> Seat:
        """Void the seat's link and reply tokens, in every deal of the match."""
        for deal in self.deals:
            deal.update_seat(deal.seats[seat.number], link_key=new_key())
        return self.seats[seat.number]

    def replace_key(self, name: Literal["watch_key", "join_key"]) -> None:
        change: dict[str, Any] = {name: new_key()}
        self.db.execute(update(GameRow).where(GameRow.id == self.id).values(change))
        self._setup = self.setup._replace(**change)
        self.touch()
