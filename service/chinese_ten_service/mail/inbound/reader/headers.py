"""What the headers alone say: enough to decide whether a message is worth downloading."""

import re
from dataclasses import dataclass
from datetime import timedelta

from chinese_ten_service.mail.inbound.reader.automatic import is_automatic, may_be_report
from chinese_ten_service.mail.inbound.reader.header_block import HeaderBlock

_RECIPIENT_HEADERS = ("to", "cc", "delivered-to", "x-original-to")
_MAX_REFERENCES = 10
_OFFSET = re.compile(r"\d:\d\d ([+-])(0\d|1[0-4])(00|30|45)\b")
# A company's gateway may put a tag such as [EXTERNAL] first.
_FORWARD = re.compile(
    r"(?:\[[^\]]*\] ?|\[)?(?:fwd?|wg|tr|rv|enc|轉寄|转寄|轉發|转发|転送) ?[:：]", re.I
)


@dataclass(frozen=True)
class Headers:
    """Addresses are in lower case, ids in angle brackets, and whatever is missing is empty."""

    sender: str
    recipients: tuple[str, ...]
    subject: str
    parent: str
    message_id: str
    is_automatic: bool
    may_be_report: bool
    is_forward: bool
    references: tuple[str, ...] = ()  # The latest first.
    utc_offset: timedelta | None = None  # Of the writer's clock.

    @property
    def echoes(self) -> tuple[str, ...]:
        """Where a reply repeats something of the mail that it answers."""
        return (self.subject, self.parent, *self.references[:2])


def read_headers(raw: bytes) -> Headers:
    """From a message, its header block, or any start of it. Never raises."""
    block = HeaderBlock(raw)
    subject = block.text("subject")
    parents = block.message_ids("in-reply-to") or block.message_ids("references")[-1:]
    return Headers(
        # In "ann@a.example <bob@b.example>" the first is only a name.
        sender=next(reversed(block.addresses("from")), ""),
        recipients=tuple(a for name in _RECIPIENT_HEADERS for a in block.addresses(name)),
        subject=subject,
        parent=next(iter(parents), ""),
        message_id=next(iter(block.message_ids("message-id")), ""),
        is_automatic=is_automatic(block),
        may_be_report=may_be_report(block),
        is_forward=bool(_FORWARD.match(subject)),
        references=tuple(block.message_ids("references")[: -_MAX_REFERENCES - 1 : -1]),
        utc_offset=_offset(block.text("date")),
    )


def _offset(date: str) -> timedelta | None:
    """None for +0000 too, which many servers write wherever the sender is."""
    if found := _OFFSET.search(date):
        size = timedelta(hours=int(found[2]), minutes=int(found[3]))
        return (-size if found[1] == "-" else size) or None
    return None
