"""A mail's content, before it is laid out as text and HTML."""

from dataclasses import dataclass, field
from typing import NamedTuple

from chinese_ten_service.game.chat import Line
from chinese_ten_service.i18n.clubs import Section
from chinese_ten_service.links import ReplyToken
from chinese_ten_service.queries.seat_view import SeatView


class Link(NamedTuple):
    label: str
    url: str


class Waiting(NamedTuple):
    """A game in a digest."""

    seat_view: SeatView
    url: str
    reply: ReplyToken
    is_last_warning: bool


class ShownDeal(NamedTuple):
    """One of the deals that run side by side."""

    seat_view: SeatView
    url: str
    paragraphs: list[str]
    shows_story: bool
    shows_table: bool


@dataclass
class Draft:
    subject: str
    headline: str  # Also the preview text, so it starts with the state and shows no card.
    button: Link | None = None
    paragraphs: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)  # Of commands, if replies are set up.
    closing: list[str] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    seat_view: SeatView | None = None
    shows_table: bool = False
    chat: list[Line] = field(default_factory=list)
    more_chat: int = 0
    digest: list[Waiting] = field(default_factory=list)
    deals: list[ShownDeal] = field(default_factory=list)
    topic: str | None = None  # Above the headline of a mail that is about no game.
    code: str | None = None
    sections: list[Section] = field(default_factory=list)
    reply: ReplyToken | None = None
    thread: str | None = None  # The Message-ID of the first mail about the same game.

    @property
    def shows_scores(self) -> bool:
        """The end of a game's only deal shows them already, beside the cards that made them."""
        seen = self.seat_view
        if seen is None or seen.standing:  # A match has a scoresheet.
            return False
        return not (seen.is_over and len(seen.results) == 1)
