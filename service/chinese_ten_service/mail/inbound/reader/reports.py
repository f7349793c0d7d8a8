"""Bounces, delay notices and spam complaints about mail that we sent."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from email.message import Message
from typing import Literal

from flufl.bounce import all_failures

from chinese_ten_service.mail.inbound.reader import automatic, mime
from chinese_ten_service.mail.inbound.reader.body import part_lines
from chinese_ten_service.mail.inbound.reader.header_block import HeaderBlock
from chinese_ten_service.mail.inbound.reader.mime import Part
from chinese_ten_service.mail.inbound.reader.quotes import FIRST_MARK

Kind = Literal["bounce", "delay", "complaint"]

# A report has three parts or so, and each says what matters at its start.
_MAX_PARTS = 10
_MAX_PART_BYTES = 128 * 1024
_MAX_NOTICE_LENGTH = 4_000
_MAX_QUOTED_IDS = 10

_STATUS_TYPES = ("enclosed/delivery-status", "enclosed/global-delivery-status")
_ORIGINAL_TYPES = ("rfc822", "rfc822-headers", "global", "global-headers")
_ACTION = re.compile(r"^action ?:[ \t]*([a-z]+)", re.I | re.M)
_CAUSE = re.compile(r"^(?:status|diagnostic-code) ?:(.*(?:\n[ \t].*)*)", re.I | re.M)
_FEEDBACK_TYPE = re.compile(r"^feedback-type ?:[ \t]*([a-z-]+)", re.I | re.M)
# The other types, such as not-spam and auth-failure, are not a person's complaint.
_COMPLAINT_TYPES = {"abuse", "fraud", "opt-out", "other", "virus"}
_QUOTED_ID = re.compile(r"message-id:[\s>]{0,20}(<[^<>\s]{1,500}>)", re.I)
_START_OF_ORIGINAL = re.compile(
    rf"^[> ]*(?:received|return-path|dkim-signature):|{re.escape(FIRST_MARK)}", re.I | re.M
)
_DELAYED = re.compile(
    r"\bdelay(?:ed|\))|warning (?:message )?only|only a (?:temporary|warning)|not yet been deliv"
    r"|(?:n't|not) been delivered yet|will (?:retry|be retried|(?:keep|continue) (?:trying|to try))"
    r"|attempts will continue|(?:not|no) need to resend|延[迟遲]|[继繼][续續][尝嘗][试試]"
)
_FAILED = re.compile(
    r"permanent(?:ly)? (?:error|fail|fatal)|(?:could not|couldn't|cannot) be delivered"
    r"|(?:unable|n't able|not able) to deliver|undeliverable|delivery (?:has )?failed"
    r"|(?:user|recipient) unknown|(?:unknown|no such) (?:user|recipient)|address not found"
    r"|[无無]法(?:[发發]送|投[递遞]|傳遞|送[达達])|退信|退回"
)
_SUCCEEDED = re.compile(r"successfully (?:delivered|relayed)|delivered successfully|投递成功")


@dataclass(frozen=True)
class Report:
    """What happened, and to which mail. Anyone can write a report: verify the ids."""

    kind: Kind
    quoted_ids: tuple[str, ...]
    cause: str = field(default="", compare=False)  # In the words of the server that refused it.


def read_report(raw: bytes) -> Report | None:
    """The report that this message is, if it tells of trouble. Raises `Unreadable`."""
    message, headers = mime.parse(raw), HeaderBlock(raw)
    if not automatic.may_be_report(headers):
        return None
    parts = list(_readable_parts(message))[:_MAX_PARTS]
    kind = _kind(headers, parts)
    return Report(kind, _quoted_ids(headers, parts), _cause(parts)) if kind else None


def _readable_parts(part: Part) -> Iterator[Part]:
    if part.get_content_maintype() in ("text", "enclosed") or _is_unsplit(part):
        yield part
    for child in part.children:
        yield from _readable_parts(child)


def _is_unsplit(part: Part) -> bool:
    """Some servers announce one boundary and then use another."""
    return part.get_content_maintype() == "multipart" and not part.is_multipart()


def _text(part: Part) -> str:
    return "\n".join(part_lines(part, part.content[:_MAX_PART_BYTES]))


def _kind(headers: HeaderBlock, parts: list[Part]) -> Kind | None:
    for part in parts:
        if part.get_content_type() == "enclosed/feedback-report":
            types = _FEEDBACK_TYPE.findall(_text(part).lower())
            return "complaint" if _COMPLAINT_TYPES.intersection(types) else None
        is_status = part.get_content_type() in _STATUS_TYPES or _is_unsplit(part)
        if is_status and (actions := set(_ACTION.findall(_text(part).lower()))):
            return _kind_of_actions(actions)
    if automatic.is_outlook_complaint(headers):
        return "complaint"
    return None if automatic.is_away_notice(headers) else _kind_of_notice(headers, _notice(parts))


def _kind_of_actions(actions: set[str]) -> Kind | None:
    """RFC 3464. A server that says "failed" has given up, even if the cause was temporary."""
    if actions & {"failed", "failure", "error"}:
        return "bounce"
    return "delay" if "delayed" in actions else None


def _cause(parts: list[Part]) -> str:
    """The status fields of a standard report. Unless they explain it, the notice as well."""
    statuses = (part for part in parts if part.get_content_type() in _STATUS_TYPES)
    fields = [field for part in statuses for field in _CAUSE.findall(_text(part))]
    is_explained = len(fields) > 1  # A status, and a diagnostic code.
    return " ".join(fields if is_explained else [*fields, _notice(parts)])[:_MAX_NOTICE_LENGTH]


def _notice(parts: list[Part]) -> str:
    """The server's own words, without the returned mail, where players can write anything."""
    text = next((_text(part) for part in parts if not _is_original(part)), "")
    return _START_OF_ORIGINAL.split(text[:_MAX_NOTICE_LENGTH], maxsplit=1)[0]


def _kind_of_notice(headers: HeaderBlock, notice: str) -> Kind | None:
    words = " ".join(notice.lower().split())
    temporary, permanent = _known_failures(notice)
    # A holiday notice also has an empty return path, and may well speak of delays.
    if not (temporary or permanent or automatic.is_from_mail_system(headers)):
        return None
    if temporary or _DELAYED.search(words):
        return "delay"
    if _SUCCEEDED.search(words):
        return None
    failed = permanent or "x-failed-recipients" in headers or _FAILED.search(words)
    return "bounce" if failed else None


def _known_failures(notice: str) -> tuple[bool, bool]:
    """Whether flufl.bounce, which knows many servers' wording, sees a delay or a failure."""
    # It raises on a message without a sender, and on addresses that are not ASCII.
    message = Message()
    message["From"] = "mailer-daemon@invalid"
    message.set_payload(notice.encode("ascii", "replace").decode())
    temporary, permanent = all_failures(message)
    return bool(temporary), bool(permanent)


def _is_original(part: Part) -> bool:
    return part.get_content_subtype() in _ORIGINAL_TYPES


def _quoted_ids(headers: HeaderBlock, parts: list[Part]) -> tuple[str, ...]:
    ids = [found for part in parts for found in _ids_in(part)]
    # A server that returns nothing of the mail may still answer it.
    ids = ids or headers.message_ids("in-reply-to") or headers.message_ids("references")[-1:]
    return tuple(dict.fromkeys(ids))[:_MAX_QUOTED_IDS]


def _ids_in(part: Part) -> list[str]:
    if _is_original(part):
        return HeaderBlock(part.content).message_ids("message-id")
    return _QUOTED_ID.findall(_text(part))
