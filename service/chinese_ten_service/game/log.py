"""A game's log, and everything that follows from replaying it. docs/design.md has the format."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from chinese_ten import Game
from chinese_ten.notation import parse_move
from chinese_ten_service.store.models import Seat


class EntryKind(StrEnum):
    DEAL = "deal"
    MOVE = "move"
    TURN = "turn"  # A turn opens.
    CLOCK = "clock"  # Its deadline moves.
    NUDGE = "nudge"
    STAND_IN = "stand-in"  # A bot takes a seat until its player is back.
    BACK = "back"
    LEFT = "left"  # A bot takes a seat for good.
    END = "end"


class Actor(StrEnum):
    PLAYER = "player"
    AUTO = "auto"  # A flip or a last card, made for the player.
    BOT = "bot"
    TIMEOUT = "timeout"
    SERVICE = "service"


class Entry(NamedTuple):
    position: int
    kind: str
    seat: int | None
    actor: str
    detail: str
    at: datetime

    @property
    def payload(self) -> dict[str, Any]:
        """The detail of any entry but a move, which is in record notation."""
        payload: dict[str, Any] = json.loads(self.detail or "{}")
        return payload


class Clock(NamedTuple):
    """The time of an open turn. The deadline is later than `runs_out` only for quiet hours."""

    opened_at: datetime
    runs_out: datetime
    deadline: datetime
    credited: timedelta  # Time given back for our own faults.


class Log:
    def __init__(self, empty: Game, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self.game = empty
        self.stand_ins: set[int | None] = set()
        # Nearly all entries are moves, and the engine is quickest when given a run of them.
        cards_and_changes = (entry for entry in self.entries if entry.kind != "turn")
        for are_moves, run in groupby(cards_and_changes, key=lambda entry: entry.kind == "move"):
            if are_moves:
                self.game = self.game.play(*[parse_move(entry.detail) for entry in run])
            else:
                for entry in run:
                    self._apply(entry)

    def append(self, entry: Entry) -> None:
        """Add an entry, unless the engine refuses it."""
        self._apply(entry)
        self.entries.append(entry)
        vars(self).pop("clock", None)

    @property
    def moves(self) -> list[Entry]:
        """The entries that lay a card. An index into this list is a `seq`."""
        return [entry for entry in self.entries if entry.kind == "move"]

    @property
    def open_turn(self) -> list[Entry]:
        """The entry that opened the current turn, and those after it."""
        if self.game.turn is not None:
            for entry in reversed(self.entries):
                if entry.kind == EntryKind.TURN:
                    return self.entries[entry.position :]
        return []

    @property
    def turn_id(self) -> int | None:
        """Tells the open turn from every other, and stays the same through a flip choice."""
        return next((entry.position for entry in self.open_turn), None)

    @cached_property
    def clock(self) -> Clock | None:
        """None unless a person is to move against the clock."""
        entries = [
            entry for entry in self.open_turn if entry.kind in (EntryKind.TURN, EntryKind.CLOCK)
        ]
        if not entries or not entries[0].detail:
            return None
        payload = [entry.payload for entry in entries]
        return Clock(
            opened_at=entries[0].at,
            runs_out=datetime.fromisoformat(payload[-1]["runs_out"]),
            deadline=datetime.fromisoformat(payload[-1]["deadline"]),
            credited=timedelta(seconds=sum(fact.get("credit", 0) for fact in payload)),
        )

    @property
    def unattended_turns(self) -> int:
        """How many turns have passed since a person last moved or came back."""
        return _count_while(self._latest_turns(), (Actor.BOT, Actor.TIMEOUT))

    def is_run_by_bot(self, seat: Seat) -> bool:
        return bool(seat.bot) or seat.number in self.game.left | self.stand_ins

    def timeouts_running(self, seat: int) -> int:
        mine = (entry for entry in self._latest_turns() if entry.seat == seat)
        return _count_while(mine, (Actor.TIMEOUT,))

    def _latest_turns(self) -> Iterator[Entry]:
        returns = [entry for entry in self.entries if entry.kind == EntryKind.BACK]
        return iter(sorted(self.moves[::2] + returns, reverse=True))

    def _apply(self, entry: Entry) -> None:
        match entry.kind, entry.seat:
            case EntryKind.MOVE, _:
                self.game = self.game.play(parse_move(entry.detail))
            case EntryKind.DEAL, int(dealer):
                payload = entry.payload
                self.game = self.game.deal(dealer, payload["deck"].split(), payload["salt"])
            case EntryKind.END, seat:
                self.game = self.game.end(entry.payload["reason"], seat)
            case EntryKind.LEFT, int(seat):
                self.game = self.game.leave(seat)
                self.stand_ins.discard(seat)
            case EntryKind.STAND_IN, seat:
                self.stand_ins.add(seat)
            case EntryKind.BACK, seat:
                self.stand_ins.discard(seat)


def _count_while(entries: Iterable[Entry], actors: tuple[Actor, ...]) -> int:
    return sum(1 for _ in takewhile(lambda entry: entry.actor in actors, entries))
