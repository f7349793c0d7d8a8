"""What each provider posts to us, as a raw mail or as word of a bounce or a complaint."""

import hashlib
import json
from collections.abc import Callable
from email.parser import BytesParser
from email.utils import parseaddr
from typing import Any, NamedTuple
from urllib.parse import parse_qs, quote

from chinese_ten_service.common import http
from chinese_ten_service.mail.inbound.reader import MAX_MESSAGE_BYTES
from chinese_ten_service.mail.refusals import blame
from chinese_ten_service.notifications.channel import (
    RecipientRefused,
    SendFailure,
    UnexplainedRefusal,
)
from chinese_ten_service.settings import Settings
from chinese_ten_service.settings.servers import is_secure

# Postmark reports these as bounces too, though the mail arrived or is still on its way.
_POSTMARK_NOTICES = (
    *("Transient", "AutoResponder", "Subscribe", "Unsubscribe", "AddressChange"),
    *("ChallengeVerification", "OpenRelayTest", "InboundError"),
)
_POSTMARK_DEAD_ADDRESSES = ("HardBounce", "BadEmailAddress", "ManuallyDeactivated")


class Event(NamedTuple):
    id: str  # The same when it is posted again.
    address: str
    mail_id: str
    failure: SendFailure | None  # None for a complaint.


class Post(NamedTuple):
    content_type: str
    body: bytes


class NoRawMail(Exception):
    """A mail has arrived, and we could not get its bytes. The text says what to change."""


def read_post(provider: str, post: Post, settings: Settings) -> bytes | Event | None:
    """None for news that needs nothing done. Raises `ValueError` for a form that is unknown."""
    try:
        return READERS[provider](post, settings)
    except (KeyError, IndexError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"a field is missing or of the wrong kind: {error}") from None


def _resend(post: Post, settings: Settings) -> bytes | Event | None:
    fields = json.loads(post.body)
    kind, data = fields["type"], fields["data"]
    if kind == "email.received":
        return _fetch_from_resend(data["email_id"], settings)
    failure: SendFailure | None = None
    if kind == "email.bounced":
        bounce = data.get("bounce") or {}
        cause = " ".join([bounce.get("message") or "", *(bounce.get("diagnosticCode") or ())])
        is_theirs = bounce.get("type") == "Permanent" or bounce.get("subType") == "MailboxFull"
        failure = _bounce(cause, is_theirs)
    elif kind == "email.suppressed":
        failure = RecipientRefused("the address is on Resend's suppression list")
    elif kind == "email.failed":
        failure = _bounce((data.get("failed") or {}).get("reason") or "", False)
    elif kind != "email.complained":
        return None
    tags = data.get("tags") or {}
    tags = {tag["name"]: tag["value"] for tag in tags} if isinstance(tags, list) else tags
    return _event(post, data["to"][0], tags, failure)


def _fetch_from_resend(email_id: str, settings: Settings) -> bytes:
    """Its post only says that a mail has come."""
    api = settings.mail_api
    if api is None or api.provider != "resend":
        raise NoRawMail("Fetching mail from Resend needs MAIL_API_URL=resend://KEY.")
    key = {"Authorization": f"Bearer {api.key}"}
    described = _download(f"{api.endpoint}/emails/receiving/{quote(email_id, safe='')}", key)
    try:
        url = json.loads(described)["raw"]["download_url"]
    except (ValueError, KeyError, TypeError):
        url = ""
    if not is_secure(url):
        raise NoRawMail("Resend named no secure address for the raw mail.")
    return _download(url, {})


def _download(url: str, headers: dict[str, str]) -> bytes:
    try:
        answer = http.request("GET", url, headers, max_bytes=MAX_MESSAGE_BYTES + 1)
    except http.Unreachable as error:
        raise NoRawMail(f"Resend cannot be reached: {error}.") from None
    if not answer.is_ok:
        raise NoRawMail(f"Resend answered {answer.status}. Its key needs full access.")
    return answer.body


def _postmark(post: Post, _settings: Settings) -> bytes | Event | None:
    fields = json.loads(post.body)
    record, kind = fields.get("RecordType", "Inbound"), fields.get("Type")
    if record == "Inbound":
        if not fields.get("RawEmail") and fields["From"]:
            raise NoRawMail("In Postmark, switch on “Include raw email content in JSON payload”.")
        return bytes(fields["RawEmail"].encode(errors="replace"))
    if record not in ("Bounce", "SpamComplaint") or kind in _POSTMARK_NOTICES:
        return None
    is_complaint = "SpamComplaint" in (record, kind)
    failure = _bounce(fields.get("Details") or "", kind in _POSTMARK_DEAD_ADDRESSES)
    return _event(post, fields["Email"], fields.get("Metadata"), None if is_complaint else failure)


def _mailgun(post: Post, _settings: Settings) -> bytes | Event | None:
    if "json" not in post.content_type:
        if raw := _form_field(post, "body-mime"):
            return raw
        raise NoRawMail("In Mailgun, forward to an address that ends in /inbound/mailgun/mime.")
    data = json.loads(post.body)["event-data"]
    failure = None
    if data["event"] == "failed" and data.get("severity") == "permanent":
        status, reason = data.get("delivery-status") or {}, data.get("reason") or ""
        cause = " ".join(str(status.get(key) or "") for key in ("enhanced-code", "message"))
        failure = _bounce(cause, reason.startswith("suppress-"))
    elif data["event"] != "complained":
        return None
    event = _event(post, data["recipient"], data.get("user-variables"), failure)
    return event._replace(id=data.get("id") or event.id)  # Each post of it is signed anew.


def _form_field(post: Post, name: str) -> bytes | None:
    """As bytes. Flask's forms would decode a mail in Big5 or GBK as UTF-8, and spoil it."""
    if not post.content_type.startswith("multipart/"):
        form = parse_qs(post.body.decode("latin-1"), encoding="latin-1", max_num_fields=2000)
        return form[name][0].encode("latin-1") if name in form else None
    head = f"Content-Type: {post.content_type}\r\n\r\n".encode()
    parts: Any = BytesParser().parsebytes(head + post.body).get_payload()
    named = (one for one in parts if one.get_param("name", header="Content-Disposition") == name)
    return next((one.get_payload(decode=True) for one in named), None)


def _bounce(cause: str, is_dead_address: bool) -> SendFailure:
    """The receiving server's own words count first: a provider may call our fault a hard bounce."""
    failure = blame(cause, is_permanent=True)
    is_theirs = is_dead_address and isinstance(failure, UnexplainedRefusal)
    return RecipientRefused(str(failure)) if is_theirs else failure


def _event(post: Post, to: str, tags: Any, failure: SendFailure | None) -> Event:
    mail_id = str((tags or {}).get("mail", ""))
    return Event(hashlib.sha256(post.body).hexdigest(), parseaddr(to)[1], mail_id, failure)


READERS: dict[str, Callable[[Post, Settings], bytes | Event | None]] = {
    "resend": _resend,
    "postmark": _postmark,
    "mailgun": _mailgun,
}
