"""Test mail for `doctor`: out through SMTP, and back in the way that a reply would come."""

import time
from contextlib import closing
from datetime import timedelta
from email.utils import format_datetime

from chinese_ten_service.links import Purpose
from chinese_ten_service.mail.inbound.reader import Headers
from chinese_ten_service.mail.outbound.headers import sender_address
from chinese_ten_service.mail.outbound.mime import to_bytes
from chinese_ten_service.mail.transports.smtp import Smtp
from chinese_ten_service.settings import SetupError
from chinese_ten_service.site import Site
from chinese_ten_service.store import counters
from chinese_ten_service.store.columns import new_key, now

_TEXT = "This is a test from `chinese-ten doctor`. Mail is getting through."
_REMEMBERED = timedelta(days=1)


def send_test_mail(site: Site, address: str, token: str = "") -> str:
    server, sender = site.settings.smtp, sender_address(site.settings)
    if server is None:
        raise SetupError("Set SMTP_URL first.")
    headers = {
        "From": sender,
        "To": address,
        "Subject": f"Chinese Ten: a test {token}".strip(),
        "Date": format_datetime(now()),
        "Message-ID": f"<{new_key()}@{sender.rpartition('@')[2]}>",
        "Auto-Submitted": "auto-generated",
        "X-Chinese-Ten": "test",
    }
    with closing(Smtp(server, sender)) as smtp:
        smtp.send(address, to_bytes(headers, _TEXT, f"<p>{_TEXT}</p>"))
    return f"the server took it. Look for it at {address}, in Spam too."


def round_trip(site: Site, seconds: int) -> str:
    """Mail the reply address, and wait until the running service has read it."""
    settings, key = site.settings, new_key()
    if not settings.reply_address:
        raise SetupError("Set REPLY_ADDRESS first.")
    token, started = site.links.token(Purpose.PROBE, key), time.monotonic()
    plus_address = settings.reply_address.replace("@", f"+{token}@")
    send_test_mail(site, plus_address if settings.reply_plus else settings.reply_address, token)
    while (waited := time.monotonic() - started) < seconds:
        with site.database.read() as db:
            if counters.has_counted(db, f"probe/{key}"):
                return f"it came back in {waited:.0f} s."
        time.sleep(0.25)
    raise SetupError(
        f"Nothing came back in {seconds} s. See that a worker polls IMAP_URL or the mail server "
        "pipes to `receive`, look in Spam, and try REPLY_PLUS=false."
    )


def probe_key(site: Site, headers: Headers) -> str | None:
    return next(site.links.keys_in(Purpose.PROBE, headers.subject), None)


def note_arrival(site: Site, key: str) -> None:
    with site.database.write() as db:
        counters.count(db, f"probe/{key}", _REMEMBERED)
