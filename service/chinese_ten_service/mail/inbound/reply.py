"""A reply as it arrived: its token, its headers and its writer's own lines."""

import logging
import re
from dataclasses import dataclass

from chinese_ten.errors import N_
from chinese_ten_service.i18n.catalogs import in_every_language
from chinese_ten_service.links import ReplyToken, without_tokens
from chinese_ten_service.mail.inbound import reader
from chinese_ten_service.mail.inbound.reader import Headers, Intent
from chinese_ten_service.queries.seat_view import SeatView

_TOO_LARGE = N_("We could not read your mail: it is too large or too deeply nested.")
_SEALED = N_(
    "We cannot read a mail that is encrypted, or signed in that way. Please send it without."
)
_REPLY_PREFIXES = re.compile(r"(?:(?:re|aw|sv|回[复覆復]|答[复覆]) ?[:：] ?)*", re.I)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reply:
    token: ReplyToken
    headers: Headers
    lines: tuple[str, ...] = ()
    is_reaction: bool = False
    problem: str | None = None  # Why it could not be read.

    @classmethod
    def read(cls, token: ReplyToken, headers: Headers, raw: bytes) -> "Reply":
        try:
            lines, emoji = reader.read_body(raw)
        except reader.Unreadable as reason:
            logger.info("a reply could not be read: %s", reason)
            return cls(
                token, headers, problem=_SEALED if isinstance(reason, reader.Sealed) else _TOO_LARGE
            )
        return cls(token, headers, tuple(lines) if emoji is None else (emoji,), emoji is not None)

    def intent(self, seat_view: SeatView) -> Intent:
        """What its body asks for or, if that is blank, its subject."""
        names, has_deals = [one.name for one in seat_view.people], seat_view.match is not None
        intent = reader.read_intent(self.lines, names, has_deals)
        if intent.is_blank and not self.is_reaction and not self._subject_is_ours(seat_view):
            subject = _REPLY_PREFIXES.sub("", self.headers.subject, count=1)
            return reader.read_intent([subject], has_deals=has_deals)
        return intent

    def _subject_is_ours(self, seat_view: SeatView) -> bool:
        """Ours hold a title and names, which other people choose."""
        subject, names = self.headers.subject.lower(), [one.name for one in seat_view.others]
        ours = [*in_every_language(N_("Chinese Ten")).values(), seat_view.title, *names]
        return without_tokens(subject) != subject or any(one.lower() in subject for one in ours)
