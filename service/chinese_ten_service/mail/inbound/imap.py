"""Polling a mailbox for replies. Mail that is not ours stays unread and in place."""

import logging
import re
from collections.abc import Callable, Sequence
from imaplib import IMAP4
from itertools import pairwise, takewhile
from typing import Any

from chinese_ten_service.jobs import inbox
from chinese_ten_service.mail.inbound import incoming, reader
from chinese_ten_service.mail.inbound.imap_login import IMAP_ERRORS, logged_in
from chinese_ten_service.settings import MailServer
from chinese_ten_service.site import Site
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE
from chinese_ten_service.store.models import Checkpoint

HEADER_BYTES = 256_000
HEADERS_AT_ONCE = 200
_UID = re.compile(rb"\bUID (\d+)")

logger = logging.getLogger(__name__)


def poll(site: Site, may_go_on: Callable[[], bool] = lambda: True) -> None:
    server, began = site.settings.imap, now()
    if server is None:
        return
    try:
        with logged_in(server) as mailbox:
            is_through = _read_new_mail(site, server, mailbox.client, may_go_on)
    except IMAP_ERRORS as error:
        logger.warning("the IMAP folder could not be read: %s", error)
        return
    if is_through:
        with site.database.write() as db:
            inbox.note_read(db, began)


def fetch_headers(client: IMAP4, uids: Sequence[int]) -> dict[int, bytes]:
    """In one round trip. A message that the server leaves out is then asked for by itself."""
    wanted = f"(UID BODY.PEEK[HEADER]<0.{HEADER_BYTES}>)"
    _status, parts = _ask(client, ",".join(map(str, uids)), wanted)
    found = {}
    for part, following in pairwise([*parts, b""]):
        if isinstance(part, tuple):  # The UID may stand before the headers or after them.
            rest = following if isinstance(following, bytes) else b""
            if uid := _UID.search(part[0] + rest):
                found[int(uid[1])] = bytes(part[1])
    return found


def fetch(client: IMAP4, uid: int, section: str, limit: int) -> bytes:
    """Part of a message, without marking it read. Empty if it is gone."""
    status, parts = _ask(client, str(uid), f"(BODY.PEEK[{section}]<0.{limit}>)")
    if status != "OK":
        raise Unfetchable(f"the server answered {status} for message {uid}")
    return next((bytes(part[1]) for part in parts if isinstance(part, tuple)), b"")


class Unfetchable(Exception):
    """The server has a message that it cannot give us."""


def _ask(client: IMAP4, uids: str, what: str) -> tuple[str, list[Any]]:
    try:
        return client.uid("FETCH", uids, what)
    except IMAP4.abort:
        raise
    except IMAP4.error:  # imaplib returns a NO, and raises a BAD.
        return "BAD", []


def _read_new_mail(
    site: Site, server: MailServer, client: IMAP4, may_go_on: Callable[[], bool]
) -> bool:
    """Whether it got to the end, with no message still waited for."""
    # A UID means something only within one folder, and until its UIDVALIDITY changes.
    validity = client.response("UIDVALIDITY")[1][-1]
    place = f"imap/{server.user}@{server.host}/{server.folder}/{int(validity or 0)}"
    with site.database.read() as db:
        last, *withheld = map(int, (checkpoints.value_of(db, place) or "0").split())
    # A message that the server would not hand over is asked for again, and holds up no other.
    uids = withheld + _uids_after(client, last)
    for start in range(0, len(uids), HEADERS_AT_ONCE):
        batch = uids[start : start + HEADERS_AT_ONCE]
        headers = fetch_headers(client, batch)
        for uid in takewhile(lambda _: may_go_on(), batch):
            is_done = _is_dealt_with(site, client, f"{place}/{uid}", uid, headers.get(uid))
            last, withheld = max(last, uid), [one for one in withheld if one != uid]
            withheld += [] if is_done else [uid]
        with site.database.write() as db:
            checkpoints.put(db, place, " ".join(map(str, [last, *withheld])))
        if not may_go_on():
            return False
    return not withheld


def _is_dealt_with(site: Site, client: IMAP4, name: str, uid: int, header: bytes | None) -> bool:
    try:
        _take(site, client, uid, header)
    except Unfetchable as error:
        logger.warning("%s", error)
        with site.database.write() as db:
            db.execute(db.insert_if_new(Checkpoint).values(name=name, at=now()))
            return now() - (checkpoints.time_of(db, name) or now()) >= inbox.LONGEST_WAIT
    return True


def _uids_after(client: IMAP4, last: int) -> list[int]:
    status, found = client.uid("SEARCH", "UID", f"{last + 1}:*")
    if status != "OK":
        raise IMAP4.error(f"the server answered {status} to a search")
    # "N:*" always matches the newest message, even when its UID is below N.
    return sorted(uid for uid in map(int, (found[0] or b"").split()) if uid > last)


def _take(site: Site, client: IMAP4, uid: int, header: bytes | None) -> None:
    try:
        headers = reader.read_headers(header or fetch(client, uid, "HEADER", HEADER_BYTES))
        if not incoming.may_be_ours(site, headers):
            return
        if incoming.receive(site, fetch(client, uid, "", reader.MAX_MESSAGE_BYTES + 1)):
            client.uid("STORE", str(uid), "+FLAGS.SILENT", r"(\Seen)")
    except (*UNAVAILABLE, OSError, IMAP4.abort, Unfetchable):
        raise  # Nothing is wrong with the message: the next poll takes it up again.
    except Exception:
        logger.exception("message %s could not be dealt with, and is left unread", uid)
