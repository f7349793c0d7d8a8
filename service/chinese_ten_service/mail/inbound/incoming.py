"""One mail coming in, by IMAP, by pipe or from /mailbox: whose it is, and whether to act on it."""

import hashlib
import logging
from datetime import timedelta
from typing import NamedTuple

from chinese_ten_service.accounts import preferences
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.jobs import inbox
from chinese_ten_service.links import Links, Purpose, ReplyToken
from chinese_ten_service.mail import probe
from chinese_ten_service.mail.inbound import reader, replies
from chinese_ten_service.mail.inbound.reader import Headers, Intent
from chinese_ten_service.mail.refusals import blame
from chinese_ten_service.notifications.retries import note_bounce
from chinese_ten_service.players.identity import player_by_mail_key
from chinese_ten_service.queries.seat_view import open_invitation, open_seat
from chinese_ten_service.site import Site
from chinese_ten_service.store import counters
from chinese_ten_service.store.database import Transaction

REPEATS_REMEMBERED = timedelta(days=100 * 365)  # A mailbox can be read again at any time.

logger = logging.getLogger(__name__)


class Credential(NamedTuple):
    token: ReplyToken
    is_addressed: bool  # Found in a recipient, rather than where a forward would carry it too.


def may_be_ours(site: Site, headers: Headers) -> bool:
    """Judged by the headers alone, so that other mail need not be downloaded."""
    has_token = _credential(site.links, headers) or probe.probe_key(site, headers)
    return headers.may_be_report or bool(has_token)


def receive(site: Site, raw: bytes) -> bool:
    """Deal with a mail, and say whether it was ours. Any effect is committed on return."""
    headers = reader.read_headers(raw)
    if headers.may_be_report and _act_on_report(site, headers, raw):
        return True
    if not headers.may_be_report and (key := probe.probe_key(site, headers)):
        probe.note_arrival(site, key)
        return True
    credential = _credential(site.links, headers)
    if credential is None:
        return False
    if not headers.is_automatic:
        intent = _intent(raw)
        try:
            with site.database.write() as db:
                return _act_on_reply(db, site, credential, headers, intent, raw)
        except InvalidToken:
            logger.info("ignored a reply whose token is void")
    return True


def _credential(links: Links, headers: Headers) -> Credential | None:
    if token := links.find_reply_token(" ".join(headers.recipients)):
        return Credential(token, is_addressed=True)
    token = links.find_reply_token(headers.subject) or links.find_reply_token(headers.parent)
    return Credential(token, is_addressed=False) if token else None


def _intent(raw: bytes) -> Intent | None:
    try:
        return reader.read_intent(reader.own_lines(raw))
    except reader.Unreadable as reason:
        logger.info("a reply could not be read: %s", reason)
        return None


def _act_on_reply(
    db: Transaction,
    site: Site,
    credential: Credential,
    headers: Headers,
    intent: Intent | None,
    raw: bytes,
) -> bool:
    key, seq, _ = credential.token
    seat = (open_invitation if seq is None else open_seat)(db, key)[1]
    from_the_seat = seat.player is not None and seat.player.address == headers.sender
    if not credential.is_addressed and (headers.is_forward or not from_the_seat):
        return False
    if _is_new(db, f"{key}/{seq}", headers, raw):
        if seq is None:
            replies.answer_invitation(db, seat, intent)
        else:
            replies.act_at_table(db, seat, credential.token, intent)
            inbox.make_up_for_a_late_reading(db, key, site.settings)
        logger.info("took a reply in game %s", seat.game_id)
    return True


def _act_on_report(site: Site, headers: Headers, raw: bytes) -> bool:
    try:
        report = reader.read_report(raw)
    except reader.Unreadable:
        return False
    quoted = " ".join(report.quoted_ids) if report else ""
    mail_key = next(site.links.keys_in(Purpose.MESSAGE, quoted), None)
    if report is None or mail_key is None:
        return False
    try:
        with site.database.write() as db:
            player = player_by_mail_key(db, mail_key)
            if report.kind == "complaint" and _is_new(db, mail_key, headers, raw):
                preferences.set_subscribed(db, player.id, False)
            elif report.kind == "bounce" and _is_new(db, mail_key, headers, raw):
                message_id = next(one for one in report.quoted_ids if mail_key in one.lower())
                failure = blame(report.cause, is_permanent=True)
                note_bounce(db, player.id, message_id.lower().strip("<").split(".")[0], failure)
    except InvalidToken:
        logger.info("ignored a report about an address that is no longer in use")
    return True


def _is_new(db: Transaction, about: str, headers: Headers, raw: bytes) -> bool:
    # Without a Message-ID, go by the body: each delivery adds headers of its own.
    body = raw.replace(b"\r\n", b"\n").partition(b"\n\n")[2] if not headers.message_id else b""
    identity = headers.message_id or hashlib.sha256(body).hexdigest()
    return counters.count(db, f"received/{about}/{identity}", REPEATS_REMEMBERED) == 1
