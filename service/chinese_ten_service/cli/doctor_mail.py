"""`doctor`'s checks of the routes by which mail leaves and arrives."""

import errno
from contextlib import closing

from chinese_ten_service.common import http
from chinese_ten_service.jobs import inbox
from chinese_ten_service.jobs.metrics import collect_metrics
from chinese_ten_service.mail.inbound.imap_login import IMAP_ERRORS, logged_in
from chinese_ten_service.mail.outbound.headers import sender_address
from chinese_ten_service.mail.transports.smtp import Smtp
from chinese_ten_service.settings import MailServer, SetupError
from chinese_ten_service.site import Site
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.schema import check_schema

SLOW_POLL_SECONDS = 60
_NO_ROUTE = (errno.ENETUNREACH, errno.EHOSTUNREACH, errno.EPERM, errno.EACCES)
_INSTEAD = {
    "SMTP": "Try your provider's port 2525 or 587, or send over HTTPS with MAIL_API_URL.",
    "IMAP": "Have replies posted to /inbound instead, with INBOUND_SECRET.",
}


def _smtp(site: Site) -> str:
    if (server := site.settings.smtp) is None:
        is_local = not site.settings.sends_mail
        return "not used; a local `serve` shows mail at /mailbox." if is_local else "not used."
    with closing(Smtp(server, sender_address(site.settings))) as smtp:
        try:
            smtp.connect()
        except OSError as error:
            raise SetupError(_advice("SMTP", server, error)) from None
    return "logged in." if server.user else "connected."


def _mail_api(site: Site) -> str:
    if (api := site.settings.mail_api) is None:
        return "not used."
    try:
        http.request("GET", api.endpoint, {})
    except http.Unreachable as error:
        raise SetupError(
            f"{api.endpoint} cannot be reached: {error}. Check MAIL_API_URL."
        ) from None
    return f"{api.provider} answers. Only --send-to or --round-trip tries the key."


def _imap(site: Site) -> str:
    if (server := site.settings.imap) is None:
        return "not used."
    try:
        with logged_in(server):
            return f"logged in, and opened {server.folder}."
    except IMAP_ERRORS as error:
        raise SetupError(_advice("IMAP", server, error)) from None


def _inbox(site: Site) -> str:
    if site.settings.imap is None:
        return "not used."
    check_schema(site.database)
    with site.database.read() as db:
        found = collect_metrics(db, site.settings)
    age, waiting = found["inbox_age_seconds"].value, found["turns_overdue"].value
    if age > site.settings.tolerance.total_seconds() + SLOW_POLL_SECONDS:
        last = "has never been" if age == float("inf") else f"has not for {age:.0f} s been"
        raise SetupError(
            f"It {last} read to its end. No turn times out until it is, for up to 7 days, and "
            f"{waiting} wait for that now. See that a worker runs, and what it logs about IMAP."
        )
    return f"read to its end {age:.0f} s ago."


def _inbound(site: Site) -> str:
    if not site.settings.inbound_secret:
        return "not used."
    check_schema(site.database)
    with site.database.read() as db:
        if cause := checkpoints.value_of(db, inbox.REFUSING):
            raise SetupError(f"The last mail was not taken, so timeouts wait. {cause}")
    return f"mail can be posted to {site.links.page('/inbound')}."


def _advice(protocol: str, server: MailServer, error: Exception) -> str:
    cause = " ".join(str(error).split())
    if "timed out" in cause or getattr(error, "errno", None) in _NO_ROUTE:
        return f"{cause}. Port {server.port} looks blocked. {_INSTEAD[protocol]}"
    advice = f"Check {protocol}_URL: scheme, host, port and login. You may need an app password."
    if isinstance(error, ConnectionRefusedError):
        advice += f" If they are right, this host may have blocked the port. {_INSTEAD[protocol]}"
    return f"{cause}. {advice}"


MAIL_CHECKS = {
    "SMTP": _smtp,
    "mail API": _mail_api,
    "IMAP": _imap,
    "inbox": _inbox,
    "inbound": _inbound,
}
