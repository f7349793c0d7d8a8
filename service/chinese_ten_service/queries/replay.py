"""Looking back at a game: any position, from a perspective that the reader is allowed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import accumulate
from typing import Literal, NamedTuple

from chinese_ten import Card, Game, Record, View, view
from chinese_ten.cards import in_order
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.errors import N_
from chinese_ten.game import Ending
from chinese_ten.turns import turn_number
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game import repository
from chinese_ten_service.game.log import Entry, EntryKind, Reason
from chinese_ten_service.game.match import by_computer, whole_game
from chinese_ten_service.game.projection import outcome_of
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.queries.laid_cards import LaidCard, laid_at, laid_in
from chinese_ten_service.queries.scoresheet import Standing, placing_of, standing_of
from chinese_ten_service.queries.seat_view import (
    Person,
    people_at,
    perspective_of,
)
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Seat

# Absences and quiet hours are a player's own business once they are past.
_PUBLIC_CHANGES = (
    *(EntryKind.LEFT, EntryKind.STAND_IN, EntryKind.BACK, EntryKind.OFFERED, EntryKind.CLAIMED),
    *(
        EntryKind.OFFER_ENDED,
        EntryKind.PAUSED,
        EntryKind.RESUMED,
        EntryKind.LOCALE,
        Reason.GIFT,
        Reason.FAULT,
    ),
)

Perspective = int | Literal["all"] | None


class Change(NamedTuple):
    """Something other than a card: a departure, a return, or a change to the clock."""

    seq: int
    kind: str
    seat: int | None
    at: datetime


class Proof(NamedTuple):
    """What anyone needs to check a finished deal against its commitment."""

    salt: str
    deck: tuple[Card, ...]


@dataclass(frozen=True)
class Board:
    """One position of a game, with the story of its deal."""

    people: tuple[Person, ...]
    deal: int
    deals: int
    step: int
    steps: int
    perspective: Perspective
    may_see_all: bool
    view: View
    hands: dict[int, tuple[Card, ...]]
    stock: tuple[Card, ...]
    laid: tuple[LaidCard, ...]
    changes: tuple[Change, ...]
    score_lines: tuple[tuple[int, ...], ...]  # Each seat's score in the deal, step by step.
    proof: Proof | None
    is_over: bool
    ended: Ending | None
    totals: tuple[int, ...]

    def changes_before(self, turn: Sequence[LaidCard]) -> list[Change]:
        return [one for one in self.changes if turn_number(one.seq) == turn[0].turn_number]

    @property
    def changes_since_last_turn(self) -> list[Change]:
        played = self.laid[-1].turn_number if self.laid else 0
        return [one for one in self.changes if turn_number(one.seq) > played]


class Position(NamedTuple):
    """Where a reader wants to look. What is left open is the latest, with all that they may see."""

    deal: int | None = None
    step: int | None = None
    perspective: Perspective = None


class Replay(NamedTuple):
    game_id: str
    title: str
    watch_key: str
    seat: Seat | None
    board: Board
    standing: Standing | None
    version: int


class History:
    """Hands out boards. It keeps the game to itself, since that holds the hidden cards."""

    def __init__(
        self,
        game: Game,
        people: tuple[Person, ...],
        laid: tuple[LaidCard, ...],
        entries: Sequence[Entry] = (),
        reader: int | None = None,
    ) -> None:
        if not game.deals:
            raise Conflict(N_("No cards have been dealt in this game."))
        self._game, self._people, self._entries, self._reader = game, people, entries, reader
        self._laid = laid
        self._is_public = game.is_over or not entries  # Whoever uploads a record has seen it all.

    @classmethod
    def of_record(cls, record: Record) -> "History":
        game = record.game
        people = tuple(
            Person(
                n,
                name,
                left=n in game.left,
                outcome=outcome_of(game, n) if game.is_over else None,
                placing=placing_of(game, n),
            )
            for n, name in enumerate(record.names)
        )
        return cls(game, people, laid_in(record))

    def board(self, wanted: Position) -> Board:
        """The nearest position to the one asked for."""
        game, perspective = self._game, wanted.perspective
        deal = _clamped(wanted.deal, len(game.deals) - 1)
        whole = game.deals[deal]
        step = _clamped(wanted.step, len(whole.moves))
        may_see_all = whole.is_over or self._is_public
        if not may_see_all:
            perspective = self._reader
        elif perspective not in range(game.players):
            perspective = "all"
        then = game.rewound(deal, step)
        shown = (
            range(game.players)
            if perspective == "all"
            else ()
            if perspective is None
            else (perspective,)
        )
        laid = self._laid[deal * MOVES_PER_DEAL :][:MOVES_PER_DEAL]
        return Board(
            people=self._people,
            deal=deal,
            deals=len(game.deals),
            step=step,
            steps=len(whole.moves),
            perspective=perspective,
            may_see_all=may_see_all,
            view=view(then, None if perspective == "all" else perspective),
            hands={seat: in_order(then.deals[-1].hands[seat]) for seat in shown},
            stock=then.deals[-1].stock if perspective == "all" else (),
            laid=laid,
            changes=self._changes_in(deal),
            score_lines=self._score_lines(deal, laid),
            proof=Proof(whole.salt, whole.deck) if may_see_all and whole.salt is not None else None,
            is_over=game.is_over,
            ended=game.ended,
            totals=game.scores,
        )

    def _changes_in(self, deal: int) -> tuple[Change, ...]:
        changes, seq = [], 0
        for entry in self._entries:
            seq += entry.kind == EntryKind.MOVE
            kind = entry.payload["reason"] if entry.kind == EntryKind.CLOCK else entry.kind
            if kind in _PUBLIC_CHANGES and seq // MOVES_PER_DEAL == deal:
                changes.append(Change(seq, kind, entry.seat, entry.at))
        return tuple(changes)

    def _score_lines(self, deal: int, laid: Sequence[LaidCard]) -> tuple[tuple[int, ...], ...]:
        scoring = self._game.scoring
        opening = self._game.deals[deal].rewound(0).scores(scoring)
        return tuple(
            tuple(
                accumulate(
                    (one.gain if one.seat == seat else -one.stake for one in laid),
                    initial=start,
                )
            )
            for seat, start in enumerate(opening)
        )


def replay_for_seat(db: Transaction, link_key: str, wanted: Position) -> Replay:
    table = repository.read(db, By.LINK_KEY, link_key)
    return _replay(table, table.seat_with(link_key), wanted)


def shared_replay(db: Transaction, watch_key: str, wanted: Position) -> Replay:
    return _replay(repository.read(db, By.WATCH_KEY, watch_key), None, wanted)


def record_for_seat(db: Transaction, link_key: str, of_match: bool = False) -> Record:
    return record_of(repository.read(db, By.LINK_KEY, link_key), of_match)


def record_of(table: Table, of_match: bool = False) -> Record:
    game = whole_game(table) if of_match else table.game
    if not game.is_over:
        raise Conflict(N_("The record shows every card, so it exists only once a game is over."))
    if game.ended and game is not table.game:  # In a record only the last deal may be unfinished.
        raise Conflict(N_("This match ended early, so each deal has a record of its own."))
    names = tuple(seat.name for seat in table.seats)
    return Record(names, game, by_computer(table.deals if of_match else [table]))


def _replay(table: Table, seat: Seat | None, wanted: Position) -> Replay:
    first, game = table.deals[0], whole_game(table)
    if wanted.deal is not None:
        table = table.deals[_clamped(wanted.deal, len(table.deals) - 1)]
    history = History(
        table.game, people_at(table), laid_at(table), table.log.entries, perspective_of(table, seat)
    )
    board = history.board(wanted)
    if len(table.deals) > 1:  # Each has a history of its own, which keeps its own cards hidden.
        board = replace(board, deal=table.setup.deal, deals=len(table.deals))
        board = replace(board, is_over=game.is_over, ended=game.ended, totals=game.scores)
    standing = standing_of(table, seat.number if seat else None)
    setup, version = first.setup, sum(deal.setup.version for deal in table.deals)
    return Replay(setup.id, setup.title, setup.watch_key, seat, board, standing, version)


def _clamped(wanted: int | None, last: int) -> int:
    return last if wanted is None else max(0, min(wanted, last))
