"""Test mail for `doctor`: out as a turn goes, and back in as its reply would come."""

import time
from contextlib import closing
from email.utils import format_datetime
from html import escape

from chinese_ten_service.links import Purpose
from chinese_ten_service.mail.inbound import reader
from chinese_ten_service.mail.inbound.reader import FIRST_MARK, LAST_MARK, Headers
from chinese_ten_service.mail.outbound.headers import sender_address
from chinese_ten_service.mail.transports import Mail, open_transport
from chinese_ten_service.settings import SetupError
from chinese_ten_service.site import Site
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.columns import new_key, now

_TEXT = "This is a test from `chinese-ten doctor`. Mail is getting through."
_MOVE = "7H"
_CHECKPOINT = "round-trip"


def send_test_mail(site: Site, address: str) -> str:
    _send(site, "Chinese Ten: a test", {"To": address, "Auto-Submitted": "auto-generated"}, _TEXT)
    return f"the server took it. Look for it at {address}, in Spam too."


def round_trip(site: Site, seconds: int) -> str:
    """Send a move above a quoted turn, with its token only where a real reply has it."""
    settings, key = site.settings, f"{new_key()}576"  # As long as the longest reply token.
    if not settings.reply_address:
        raise SetupError("Set REPLY_ADDRESS first.")
    token, started = site.links.token(Purpose.PROBE, key), time.monotonic()
    turn_id = _message_id(site, "" if settings.reply_plus else f".{token}")
    to = settings.reply_address.replace("@", f"+{token}@" if settings.reply_plus else "@")
    turn = f"> {FIRST_MARK} {_TEXT}\n> {site.links.page('/rules')}\n> QS {LAST_MARK}"
    headers = {"To": to, "In-Reply-To": turn_id, "References": turn_id}
    _send(site, "Re: Chinese Ten: a test", headers, f"{_MOVE}\n\n{turn}")
    while (waited := time.monotonic() - started) < seconds:
        with site.database.read() as db:
            arrived, _, read = (checkpoints.value_of(db, _CHECKPOINT) or "").partition(" ")
        if arrived == key and read == _MOVE:
            return f"it came back in {waited:.0f} s, and its move was read."
        if arrived == key:
            raise SetupError(f"It came back, but its move {_MOVE} was read as {read!r}.")
        time.sleep(0.25)
    raise SetupError(
        f"Nothing came back in {seconds} s. See that a worker polls IMAP_URL, or that mail is "
        "posted to /inbound or piped to `receive`. Look in Spam, and try REPLY_PLUS=false."
    )


def probe_key(site: Site, headers: Headers) -> str | None:
    places = " ".join([*headers.recipients, *headers.echoes])
    return next(site.links.keys_in(Purpose.PROBE, places), None)


def note_arrival(site: Site, headers: Headers, raw: bytes) -> bool:
    """Say whether this is a round trip's mail."""
    key = probe_key(site, headers)
    if key is None:
        return False
    try:
        read = " ".join(reader.read_body(raw)[0]).strip()[:100]
    except reader.Unreadable as reason:
        read = str(reason)
    with site.database.write() as db:
        checkpoints.put(db, _CHECKPOINT, f"{key} {read}")
    return True


def _send(site: Site, subject: str, headers: dict[str, str], text: str) -> None:
    if not site.settings.sends_mail:
        raise SetupError("Set SMTP_URL or MAIL_API_URL first.")
    headers = headers | {
        "From": sender_address(site.settings),
        "Date": format_datetime(now()),
        "Message-ID": _message_id(site),
        "X-Chinese-Ten": "test",
    }
    html = escape(text).replace("\n", "<br>")
    with closing(open_transport(site)) as transport:
        transport.send(Mail(new_key(), subject, headers, text, html))


def _message_id(site: Site, suffix: str = "") -> str:
    return f"<{new_key()}{suffix}@{sender_address(site.settings).rpartition('@')[2]}>"
