"""A game's log, and everything that follows from replaying it. docs/design.md has the format."""

import json
from base64 import b32encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from itertools import takewhile
from typing import Any, NamedTuple

from chinese_ten import Game
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.notation import parse_move
from chinese_ten.turns import is_flip
from chinese_ten_service.game.called_off import CalledOff


class EntryKind(StrEnum):
    DEAL = "deal"
    MOVE = "move"
    TURN = "turn"  # A turn opens.
    CLOCK = "clock"  # Its deadline moves.
    TIMEOUT = "timeout"  # Its time has run out, and a bot is to play it.
    NUDGE = "nudge"
    STAND_IN = "stand-in"  # A bot takes a seat until its player is back.
    BACK = "back"
    LEFT = "left"  # A bot takes a seat for good.
    OFFERED = "offered"  # The host has made a link that claims a seat.
    OFFER_ENDED = "offer-ended"
    CLAIMED = "claimed"
    PAUSED = "paused"
    RESUMED = "resumed"
    LOCALE = "locale"  # The host has set a player's language or time zone.
    END = "end"


class Actor(StrEnum):
    PLAYER = "player"
    AUTO = "auto"  # A flip or a last card, made for the player.
    BOT = "bot"
    TIMEOUT = "timeout"
    SERVICE = "service"
    HOST = "host"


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


class Reason(StrEnum):
    """Why a deadline moved."""

    GIFT = "gift"
    AWAY = "away"
    PAUSE = "pause"
    QUIET = "quiet"  # The player changed their quiet hours or time zone.
    ADDRESS = "address"  # The player changed it.
    FAULT = "fault"  # Time was given back, or no warning went out.
    LATE_WARNING = "late-warning"  # The warning states the new deadline, so it needs no other.
    CLOCK_STEP = "clock-step"  # The system clock was set back.


class Clock(NamedTuple):
    """The time of an open turn."""

    opened_at: datetime
    runs_out: datetime
    deadline: datetime  # Later than `runs_out` for quiet hours, or to leave time after a warning.
    deadline_id: int  # A warning counts only for the deadline with this id.
    set_at: datetime
    credited: timedelta  # Time given back for our own faults.
    gained: timedelta  # Time that the player's changes of quiet hours have added.


@dataclass(frozen=True)
class Log:
    game: Game
    entries: tuple[Entry, ...] = ()
    moves: tuple[Entry, ...] = ()  # The entries that lay a card. An index into it is a `seq`.
    stand_ins: frozenset[int] = frozenset()
    paused_until: datetime | None = None  # It may have passed.

    def extended(self, *entries: Entry) -> "Log":
        """The log with more entries. Raises `GameError` if the engine refuses one."""
        game, moves, stand_ins = self.game, list(self.moves), self.stand_ins
        paused_until = self.paused_until
        # The engine is several times quicker with a run of moves than with one at a time.
        for entry in entries:
            if entry.kind == "move":
                moves.append(entry)
            elif entry.kind != "turn":
                game = _after(entry, _caught_up(game, moves))
                stand_ins = _stand_ins_after(entry, stand_ins)
                if entry.kind in (EntryKind.PAUSED, EntryKind.RESUMED):
                    paused_until = datetime.fromisoformat(entry.payload["until"])
        game = _caught_up(game, moves)
        return Log(game, self.entries + entries, tuple(moves), stand_ins, paused_until)

    @cached_property
    def open_turn(self) -> tuple[Entry, ...]:
        """The entry that opened the current turn, and those after it."""
        if self.game.turn is not None:
            for entry in reversed(self.entries):
                if entry.kind == EntryKind.TURN:
                    return self.entries[entry.position :]
        return ()

    @property
    def turn_id(self) -> int | None:
        """Tells the open turn from every other, and stays the same through a flip choice."""
        return self.open_turn[0].position if self.open_turn else None

    @cached_property
    def clock(self) -> Clock | None:
        """None unless a person is to move against the clock."""
        entries = [e for e in self.open_turn if e.kind in (EntryKind.TURN, EntryKind.CLOCK)]
        if not entries or not entries[0].detail:
            return None
        changes = [(entry, entry.payload) for entry in entries]
        # What was counted before the system clock was set back no longer adds up.
        steps = [n for n, (_, p) in enumerate(changes) if p.get("reason") == Reason.CLOCK_STEP]
        changes = changes[max(steps, default=0) :]
        latest, times = changes[-1]
        return Clock(
            opened_at=changes[0][0].at,
            runs_out=datetime.fromisoformat(times["runs_out"]),
            deadline=datetime.fromisoformat(times["deadline"]),
            deadline_id=max(
                e.position for e, p in changes if p.get("reason") != Reason.LATE_WARNING
            ),
            set_at=latest.at,
            credited=timedelta(seconds=sum(p.get("credit", 0) for _, p in changes)),
            gained=timedelta(seconds=sum(p.get("gain", 0) for _, p in changes)),
        )

    @property
    def position(self) -> str:
        """Four characters that tell this position from another with the same `seq`.

        They are made only of what every seat sees.
        """
        commitment = self.game.deals[-1].commitment if self.game.deals else ""
        seen = " ".join([str(commitment), *(move.detail for move in self.moves[-MOVES_PER_DEAL:])])
        return b32encode(sha256(seen.encode()).digest())[:4].decode().lower()

    def unattended_turns(self, since: datetime | None = None) -> int:
        """How many turns have passed since a person last moved or came back."""
        return _count_while(self._latest_turns(), (Actor.BOT, Actor.TIMEOUT), since)

    def last_seen(self, seat: int | None) -> datetime | None:
        own = (e for e in self._latest_turns() if e.actor == Actor.PLAYER)
        return next((entry.at for entry in own if seat in (None, entry.seat)), None)

    def timeouts_in_a_row(self, seat: int, since: datetime | None = None) -> int:
        mine = (entry for entry in self._latest_turns() if entry.seat == seat)
        return _count_while(mine, (Actor.TIMEOUT,), since)

    def claimed_at(self, seat: int) -> int:
        """The position at which the seat first changed hands, or else the log's length."""
        claims = (e.position for e in self.entries if (e.kind, e.seat) == (EntryKind.CLAIMED, seat))
        return next(claims, len(self.entries))

    def has_nudged(self, seat: int) -> bool:
        return any(e.kind == EntryKind.NUDGE and e.seat == seat for e in self.open_turn)

    def is_computers(self, seq: int) -> bool:
        """Whether a bot laid the card. The flip that follows a timeout counts as the bot's too."""
        follows = is_flip(seq) and self.moves[seq].actor == Actor.AUTO
        return self.moves[seq - follows].actor in (Actor.BOT, Actor.TIMEOUT)

    def _latest_turns(self) -> Iterator[Entry]:
        """Cards laid from a hand, and returns to a seat, the latest first."""
        seq = len(self.moves)
        for entry in reversed(self.entries):
            is_move = entry.kind == EntryKind.MOVE
            seq -= is_move
            if entry.kind in (EntryKind.BACK, EntryKind.CLAIMED) or (is_move and not is_flip(seq)):
                yield entry


def _caught_up(game: Game, moves: list[Entry]) -> Game:
    unplayed = moves[game.seq :]
    return game.play(*[parse_move(entry.detail) for entry in unplayed]) if unplayed else game


def _after(entry: Entry, game: Game) -> Game:
    match entry.kind, entry.seat:
        case EntryKind.DEAL, int(dealer):
            payload = entry.payload
            return game.deal(dealer, payload["deck"].split(), payload["salt"])
        case EntryKind.END, None if entry.actor == Actor.HOST:
            return replace(game, ended=CalledOff("expired", None))
        case EntryKind.END, seat:
            return game.end(entry.payload["reason"], seat)
        case EntryKind.LEFT, int(seat):
            return game.leave(seat)
    return game


def _stand_ins_after(entry: Entry, seats: frozenset[int]) -> frozenset[int]:
    match entry.kind, entry.seat:
        case EntryKind.STAND_IN, int(seat):
            return seats | {seat}
        case EntryKind.BACK | EntryKind.LEFT | EntryKind.CLAIMED, int(seat):
            return seats - {seat}
    return seats


def _count_while(
    entries: Iterable[Entry], actors: tuple[Actor, ...], since: datetime | None
) -> int:
    run = takewhile(lambda entry: entry.actor in actors, entries)
    return sum(since is None or entry.at > since for entry in run)
