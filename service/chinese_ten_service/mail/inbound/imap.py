"""Polling a mailbox for replies. Mail that is not ours stays unread and in place."""

import logging
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from imaplib import IMAP4

from imap_tools import BaseMailBox, ImapToolsError, MailBox, MailBoxStartTls, MailBoxUnencrypted

from chinese_ten_service.mail.inbound import incoming, reader
from chinese_ten_service.settings import MailServer
from chinese_ten_service.site import Site
from chinese_ten_service.store import checkpoints, counters
from chinese_ten_service.store.database import UNAVAILABLE

TIMEOUT_SECONDS = 30
FETCH_ATTEMPTS = 30
HEADER_BYTES = 256_000
IMAP_ERRORS = (OSError, IMAP4.error, ImapToolsError)

logger = logging.getLogger(__name__)


@contextmanager
def logged_in(server: MailServer) -> Iterator[BaseMailBox]:
    mailbox = _dial(server)
    try:
        yield mailbox.login(server.user, server.password, server.folder)
    finally:
        with suppress(*IMAP_ERRORS):
            mailbox.client.logout()


def poll(site: Site, may_go_on: Callable[[], bool] = lambda: True) -> None:
    server = site.settings.imap
    if server is None:
        return
    try:
        with logged_in(server) as mailbox:
            _read_new_mail(site, server, mailbox.client, may_go_on)
    except IMAP_ERRORS as error:
        logger.warning("the IMAP folder could not be read: %s", error)


def fetch(client: IMAP4, uid: int, section: str, limit: int) -> bytes:
    """Part of a message, without marking it read. Empty if it is gone."""
    status, parts = client.uid("FETCH", str(uid), f"(BODY.PEEK[{section}]<0.{limit}>)")
    if status != "OK":
        raise Unfetchable(f"the server answered {status} for message {uid}")
    return next((bytes(part[1]) for part in parts if isinstance(part, tuple)), b"")


class Unfetchable(Exception):
    """The server has a message that it cannot give us."""


def _dial(server: MailServer) -> BaseMailBox:
    if server.security == "none":
        return MailBoxUnencrypted(server.host, server.port, TIMEOUT_SECONDS)
    secure = MailBox if server.security == "tls" else MailBoxStartTls
    return secure(
        server.host, server.port, TIMEOUT_SECONDS, ssl_context=ssl.create_default_context()
    )


def _read_new_mail(
    site: Site, server: MailServer, client: IMAP4, may_go_on: Callable[[], bool]
) -> None:
    # A UID means something only within one folder, and until its UIDVALIDITY changes.
    validity = client.response("UIDVALIDITY")[1][-1]
    place = f"imap/{server.user}@{server.host}/{server.folder}/{int(validity or 0)}"
    with site.database.read() as db:
        last = int(checkpoints.value_of(db, place) or 0)
    for uid in _uids_after(client, last):
        if not may_go_on():
            return
        try:
            _take(site, client, uid)
        except Unfetchable as error:
            logger.warning("%s", error)
            if _deserves_another_try(site, f"{place}/{uid}"):
                return
        with site.database.write() as db:
            checkpoints.put(db, place, str(uid))


def _deserves_another_try(site: Site, message: str) -> bool:
    """A refusal may be temporary. After many, the message is skipped so that later mail is read."""
    with site.database.write() as db:
        return counters.count(db, f"fetch/{message}", timedelta(days=1)) < FETCH_ATTEMPTS


def _uids_after(client: IMAP4, last: int) -> list[int]:
    status, found = client.uid("SEARCH", "UID", f"{last + 1}:*")
    if status != "OK":
        raise IMAP4.error(f"the server answered {status} to a search")
    # "N:*" always matches the newest message, even when its UID is below N.
    return sorted(uid for uid in map(int, (found[0] or b"").split()) if uid > last)


def _take(site: Site, client: IMAP4, uid: int) -> None:
    try:
        headers = reader.read_headers(fetch(client, uid, "HEADER", HEADER_BYTES))
        if not incoming.may_be_ours(site, headers):
            return
        if incoming.receive(site, fetch(client, uid, "", reader.MAX_MESSAGE_BYTES + 1)):
            client.uid("STORE", str(uid), "+FLAGS.SILENT", r"(\Seen)")
    except (*UNAVAILABLE, OSError, IMAP4.abort, Unfetchable):
        raise  # Nothing is wrong with the message: the next poll takes it up again.
    except Exception:
        logger.exception("message %s could not be dealt with, and is left unread", uid)
