"""What a channel, such as mail, is given and may answer. It never sees a hidden card."""

from collections.abc import Sequence
from datetime import timedelta, tzinfo
from typing import NamedTuple, Protocol

from chinese_ten_service.clubs.views import Report
from chinese_ten_service.game.chat import Line
from chinese_ten_service.notifications.payloads import Payload
from chinese_ten_service.queries.seat_view import SeatView
from chinese_ten_service.store.records import Endpoint, Player, Seat


class Recipient(NamedTuple):
    address: str  # A mail address, or the endpoint's URL.
    language: str | None
    zone: tzinfo
    player: Player | None  # A stranger who asks for a sign-in link is no player yet.
    endpoint: Endpoint | None = None


class AboutLink(NamedTuple):
    key: str
    purpose: str


class AboutAddress(NamedTuple):
    new_address: str


class AboutGame(NamedTuple):
    seat: Seat
    seat_view: SeatView
    chat: Sequence[Line] = ()  # What the others have said since the last notification.
    more_chat: int = 0  # How many earlier lines are left out.
    other_games: int = 0  # How many wait for the same player.
    deals: Sequence[SeatView] = ()  # All of them, if they run side by side.


class AboutTable(NamedTuple):
    """A game as an onlooker sees it."""

    seat_view: SeatView
    name: str = ""  # Of whoever the news is about.
    seat: Seat | None = None  # The reader's, if they have one.


class AboutClub(NamedTuple):
    club_id: str
    name: str
    report: Report | None
    # The club's webhook is no member, so it gets none of these.
    member_id: str | None = None
    state: str | None = None
    reply_key: str | None = None


class AboutWaitingGames(NamedTuple):
    most_urgent: Sequence[AboutGame]
    total: int


class Notification(NamedTuple):
    """One fact for one player, with the game as it is now."""

    id: str  # The same at every attempt.
    payload: Payload
    to: Recipient
    about: AboutLink | AboutAddress | AboutGame | AboutTable | AboutClub | AboutWaitingGames | None


class Receipt(NamedTuple):
    thread: str | None = None  # Set if it began the thread of its seat.
    last_chat_line: int | None = None


class Channel(Protocol):
    def send(self, notification: Notification) -> Receipt:
        """Raises a `SendFailure` if the notification was not taken."""

    def close(self) -> None: ...


class SendFailure(Exception):
    """Its text is the reason."""

    def __init__(self, reason: str = "", retry_after: timedelta | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class ServerDown(SendFailure):
    """Nothing can go out now: the server is unreachable, or refuses our login or sender."""


class ServerRefused(SendFailure):
    """This one was refused for a reason that is the operator's, such as a used-up quota."""


class UnexplainedRefusal(SendFailure):
    """It was refused for good, and nothing says whether that is the recipient's fault or ours."""


class RecipientBusy(SendFailure):
    """The recipient cannot take it for now."""


class RecipientRefused(SendFailure):
    """The recipient was refused for good."""


class SubscriptionGone(RecipientRefused):
    """The browser has dropped its push subscription."""
