"""What the headers alone say: enough to decide whether a message is worth downloading."""

import re
from dataclasses import dataclass

from chinese_ten_service.mail.inbound.reader.automatic import is_automatic, may_be_report
from chinese_ten_service.mail.inbound.reader.header_block import Headers

_RECIPIENT_HEADERS = ("to", "cc", "delivered-to", "x-original-to")
# A company's gateway may put a tag such as [EXTERNAL] first.
_FORWARD = re.compile(
    r"(?:\[[^\]]*\] ?|\[)?(?:fwd?|wg|tr|rv|enc|轉寄|转寄|轉發|转发|転送) ?[:：]", re.I
)


@dataclass(frozen=True)
class Envelope:
    """Addresses are in lower case, ids in angle brackets, and whatever is missing is empty."""

    sender: str
    recipients: tuple[str, ...]
    subject: str
    parent: str
    message_id: str
    is_automatic: bool
    may_be_report: bool
    is_forward: bool


def read_envelope(raw: bytes) -> Envelope:
    """The envelope of a message, of its header block, or of any start of it. Never raises."""
    headers = Headers(raw)
    subject = headers.text("subject")
    parents = headers.message_ids("in-reply-to") or headers.message_ids("references")[-1:]
    return Envelope(
        # In "ann@a.example <bob@b.example>" the first is only a name.
        sender=next(reversed(headers.addresses("from")), ""),
        recipients=tuple(a for name in _RECIPIENT_HEADERS for a in headers.addresses(name)),
        subject=subject,
        parent=next(iter(parents), ""),
        message_id=next(iter(headers.message_ids("message-id")), ""),
        is_automatic=is_automatic(headers),
        may_be_report=may_be_report(headers),
        is_forward=bool(_FORWARD.match(subject)),
    )
