"""What a seat is shown of a table. Pages, letters and the API get this, and nothing more."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from chinese_ten import Card, Game, Move, Rules, View, view
from chinese_ten.cards import in_order
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.game import Ending
from chinese_ten_service.game.clocks import has_nudged
from chinese_ten_service.game.log import Entry
from chinese_ten_service.game.projection import outcome_of, status_of
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.models import Seat, SeatState, Status


class Person(NamedTuple):
    number: int
    name: str
    state: str = SeatState.ACCEPTED
    bot: str | None = None
    left: bool = False
    has_stand_in: bool = False
    away_until: datetime | None = None
    mail_refused: bool = False
    outcome: str | None = None


class LaidCard(NamedTuple):
    """A card that everyone saw laid. A record does not say when, or by whose hand."""

    seq: int
    seat: int
    move: Move
    gain: int
    actor: str | None
    at: datetime | None

    @property
    def is_flip(self) -> bool:
        return self.seq % 2 == 1

    @property
    def deal(self) -> int:
        return self.seq // MOVES_PER_DEAL


class DealResult(NamedTuple):
    deal: int
    scores: tuple[int, ...]
    scoring_cards: tuple[tuple[Card, ...], ...]
    par: int


@dataclass(frozen=True)
class SeatView:
    game_id: str
    title: str
    status: str
    people: tuple[Person, ...]
    seat: int | None
    host: int | None
    view: View | None  # None until the cards are dealt.
    recent: tuple[LaidCard, ...]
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
    has_rematch: bool
    version: int

    @property
    def is_over(self) -> bool:
        return self.status not in (Status.WAITING, Status.PLAYING)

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


def seat_view_of(table: Table, seat: Seat | None, since: int | None = None) -> SeatView:
    """The table as a seat sees it. Its recent cards start at `since`, or at its last turn."""
    game, row, clock = table.game, table.row, table.log.clock
    number, host = seat.number if seat else None, table.seat_of(row.host_id)
    since = _last_turn_of(game, number) if since is None else since
    return SeatView(
        game_id=row.id,
        title=row.title,
        status=status_of(game) if game.deals else row.status,
        people=people_at(table),
        seat=number,
        host=host.number if host else None,
        view=view(game, perspective_of(table, seat)) if game.deals else None,
        recent=laid_cards(game, table.log.moves, since),
        results=deal_results(game),
        ended=game.ended,
        deadline=clock.deadline if clock else None,
        turn_time=table.turn_time,
        on_timeout=table.on_timeout,
        length=row.length,
        rules=game.rules,
        par=game.par,
        practice=row.practice,
        has_nudged=seat is not None and has_nudged(table, seat),
        has_rematch=row.rematch_id is not None,
        version=row.version,
    )


def perspective_of(table: Table, seat: Seat | None) -> int | None:
    """Whose cards a seat may see: its own, or none once it has left them to a bot."""
    return None if seat is None or seat.number in table.game.left else seat.number


def people_at(table: Table) -> tuple[Person, ...]:
    return tuple(_person(table, seat) for seat in table.seats)


def laid_cards(game: Game, entries: Sequence[Entry] = (), since: int = 0) -> tuple[LaidCard, ...]:
    cards = []
    for seq in range(since, game.seq):
        deal, index = game.deals[seq // MOVES_PER_DEAL], seq % MOVES_PER_DEAL
        move = deal.moves[index]
        actor, at = (entries[seq].actor, entries[seq].at) if entries else (None, None)
        cards.append(LaidCard(seq, deal.mover(index), move, game.scoring.gain(move), actor, at))
    return tuple(cards)


def deal_results(game: Game) -> tuple[DealResult, ...]:
    scoring = game.scoring
    return tuple(
        DealResult(
            deal=number,
            scores=deal.scores(scoring),
            scoring_cards=tuple(in_order(filter(scoring.points.get, pile)) for pile in deal.piles),
            par=scoring.par,
        )
        for number, deal in enumerate(game.deals)
        if deal.is_over or game.is_over
    )


def _person(table: Table, seat: Seat) -> Person:
    game, player = table.game, None if table.game.is_over else seat.player
    away_until = player.away_until if player else None
    return Person(
        number=seat.number,
        name=seat.name,
        state=seat.state,
        bot=seat.bot,
        left=seat.number in game.left,
        has_stand_in=not game.is_over and seat.number in table.log.stand_ins,
        away_until=away_until if away_until and away_until > table.now else None,
        mail_refused=bool(player and player.mail_refused_at),
        outcome=outcome_of(game, seat.number) if game.is_over else None,
    )


def _last_turn_of(game: Game, seat: int | None) -> int:
    """The `seq` at which the seat last laid a card from its hand, or 0."""
    for seq in reversed(range(0, game.seq, 2)):
        if game.deals[seq // MOVES_PER_DEAL].mover(seq % MOVES_PER_DEAL) == seat:
            return seq
    return 0
