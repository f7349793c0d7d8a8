"""What each kind of notification stores in the outbox. Old rows depend on these field names."""

from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import BaseModel

from chinese_ten_service.clubs.events import MemberNews
from chinese_ten_service.game.events import CancelReason

Note = tuple[str, dict[str, Any]]  # A text to translate, and its parameters.


class Position(NamedTuple):
    seq: int
    mark: str | None  # See `Log.position`.


class Answer(BaseModel, frozen=True):
    """What came of a player's reply."""

    notes: tuple[Note, ...] = ()
    played: int | None = None  # The `seq` of a move that it made.
    refused: bool = False
    command: str | None = None
    to_invitation: bool = False
    done: tuple[str, ...] = ()  # What its commands did.
    # The rest is by the number of a deal, which is 0 unless they run side by side.
    played_in: dict[int, int] = {}
    queued_in: tuple[int, ...] = ()
    notes_on: tuple[tuple[int, Note], ...] = ()
    # What a yes to this answer will do: moves, and commands with their arguments.
    offers: dict[int, str] = {}
    to_confirm: tuple[tuple[str, str], ...] = ()

    @property
    def is_question(self) -> bool:
        return bool(self.offers or self.to_confirm)


class Payload(BaseModel, frozen=True):
    kind: ClassVar[str]  # Mail shows it in the X-Chinese-Ten header.
    is_bulk: ClassVar[bool] = False  # Many come due at once, and nobody is waiting for them.
    queued_at_seq: int | None = None
    queued_at_position: str | None = None
    # Of deals side by side: where each stood, by its number.
    positions: dict[int, Position] = {}
    answer: Answer | None = None
    bounces: int = 0  # How often it was taken, and then came back.

    @property
    def was_asked_for(self) -> bool:
        return self.answer is not None


class AboutTurn(Payload, frozen=True):
    turn: int | None
    # Of deals side by side: all that were open for the player, by game.
    turns: dict[str, int | None] = {}


class SignIn(Payload, frozen=True):
    kind = "sign-in"
    ticket: str  # The id of a magic link.

    @property
    def was_asked_for(self) -> bool:
        return True


class Invitation(Payload, frozen=True):
    kind = "invitation"


class Declined(Payload, frozen=True):
    kind = "declined"
    seat_id: str


class Dealt(Payload, frozen=True):
    kind = "dealt"


class Turn(AboutTurn, frozen=True):
    kind = "turn"
    generation: int
    restored: bool = False


class Reminder(AboutTurn, frozen=True):
    kind = "reminder"
    is_bulk = True


class FinalWarning(AboutTurn, frozen=True):
    kind = "warning"
    is_bulk = True
    deadline_id: int | None = None
    warns: dict[str, int] = {}  # In its place for deals side by side: the deadlines, by game.


class Nudge(AboutTurn, frozen=True):
    kind = "nudge"
    by: int


class MoreTime(AboutTurn, frozen=True):
    kind = "more-time"
    by: int


class Timeout(Payload, frozen=True):
    kind = "timeout"
    seq: int
    count: int | None = None  # Of deals side by side: the player's timeouts so far, in all.


class NewLink(Payload, frozen=True):
    kind = "new-link"

    @property
    def was_asked_for(self) -> bool:
        return True


class Reply(Payload, frozen=True):
    kind = "answer"
    club_id: str | None = None  # Set if it answers a reply to a club's mail.


class Digest(Payload, frozen=True):
    kind = "digest"
    is_bulk = True
    # Set when it is sent: the deadlines, by game, that it is last before.
    warns: dict[str, int] = {}


class AddressChanged(Payload, frozen=True):
    kind = "address-changed"
    old_address: str


class Result(Payload, frozen=True):
    kind = "result"
    why: CancelReason | None = None  # Set for a game that never began.


class News(Payload, frozen=True):
    """A change at the table. Its reader may have no seat there."""

    kind = "news"
    what: Literal[
        "bounced",
        "left-out",
        "removed",
        "offered",
        "claimed",
        "rematch",
        "untold",
        "paused",
        "resumed",
        "over",
    ]
    seat_id: str | None = None


class RoundReport(Payload, frozen=True):
    kind = "round"
    is_bulk = True
    club_id: str
    round_id: str


class ClubNews(Payload, frozen=True):
    kind = "club"
    is_bulk = True
    club_id: str
    what: MemberNews


class GroupTurn(Payload, frozen=True):
    """For a table's own webhook: whose turn it is. The row names that player."""

    kind = "group-turn"
    turns: dict[str, int | None]


class GroupResult(Payload, frozen=True):
    kind = "group-result"


class Test(Payload, frozen=True):
    kind = "test"

    @property
    def was_asked_for(self) -> bool:
        return True


_KINDS = {
    model.kind: model
    for model in (*Payload.__subclasses__(), *AboutTurn.__subclasses__())
    if model is not AboutTurn
}


def read_payload(kind: str, stored: dict[str, Any]) -> Payload:
    return _KINDS[kind].model_validate(stored)
