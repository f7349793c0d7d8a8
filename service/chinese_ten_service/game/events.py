"""The facts that use cases state. `notifications.routing` decides who hears of each."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from chinese_ten_service.store.records import Seat

CancelReason = Literal["cancelled", "lapsed"]


@dataclass(frozen=True)
class SeatEvent:
    seat: Seat


class Invited(SeatEvent): ...


class InvitationDeclined(SeatEvent): ...


class InvitationBounced(SeatEvent): ...


class LeftOut(SeatEvent):
    """The game has started without the seat, which no longer exists."""


class Removed(SeatEvent):
    """The host has freed the seat, which is given as it was before."""


class RematchOffered(SeatEvent):
    """To a guest, who joins it from this seat of the old game."""


class ClockStopped(SeatEvent):
    """We can no longer tell the seat's player of their turn."""


class SeatOffered(SeatEvent): ...


class SeatClaimed(SeatEvent):
    """Someone took over a seat in a running game. It is given as it was before."""


class LinkReplaced(SeatEvent): ...


class TurnOpened(SeatEvent): ...


class TurnStillOpen(SeatEvent):
    """The seat's player may never have heard of it."""


class TurnRestored(SeatEvent):
    """The turn is open in a database that was restored from a backup."""


class ReminderDue(SeatEvent): ...


class WarningDue(SeatEvent): ...


@dataclass(frozen=True)
class Nudged(SeatEvent):
    by: Seat


@dataclass(frozen=True)
class DeadlineMoved(SeatEvent):
    reason: str
    by: Seat | None


@dataclass(frozen=True)
class TurnTimedOut(SeatEvent):
    """A bot laid the card at `seq` for the seat."""

    seq: int


@dataclass(frozen=True)
class GameEvent:
    game_id: str


class GameStarted(GameEvent): ...


class MatchAdvanced(GameEvent):
    """A card was laid in one of several deals that run side by side."""


class DealEnded(GameEvent):
    """Others of its match still run."""


class GameEnded(GameEvent): ...


class GameReviewed(GameEvent): ...


class GamePaused(GameEvent): ...


class GameResumed(GameEvent): ...


@dataclass(frozen=True)
class GameCancelled(GameEvent):
    reason: CancelReason


@dataclass(frozen=True)
class MagicLinkIssued:
    link_id: str
    player_id: str | None


@dataclass(frozen=True)
class AddressChanged:
    player_id: str
    old_address: str


@dataclass(frozen=True)
class DigestDue:
    player_id: str
    at: datetime | None


@dataclass(frozen=True)
class LocalTimeChanged:
    """The player's time zone or quiet hours may differ from what they were."""

    player_id: str
