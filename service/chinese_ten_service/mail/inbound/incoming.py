"""One mail coming in, by any route: whose it is, and whether to act on it."""

import hashlib
import logging
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import select

from chinese_ten_service.accounts import preferences
from chinese_ten_service.clubs.membership import member_with_reply_key
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.links import Links, Purpose, ReplyToken
from chinese_ten_service.mail import probe
from chinese_ten_service.mail.inbound import reader, replies
from chinese_ten_service.mail.inbound.club_replies import answer_club_mail
from chinese_ten_service.mail.inbound.providers import Event
from chinese_ten_service.mail.inbound.reader import Command, Headers
from chinese_ten_service.mail.inbound.reply import Reply
from chinese_ten_service.mail.refusals import blame
from chinese_ten_service.notifications.channel import SendFailure
from chinese_ten_service.notifications.payloads import Note
from chinese_ten_service.notifications.retries import note_bounce
from chinese_ten_service.players.identity import find_player, player_by_mail_key
from chinese_ten_service.queries.seat_view import open_invitation, open_seat
from chinese_ten_service.site import Site
from chinese_ten_service.store import counters
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import PlayerRow
from chinese_ten_service.store.records import Player

REPEATS_REMEMBERED = timedelta(days=100 * 365)  # A mailbox can be read again at any time.

EVENTS_REMEMBERED = timedelta(days=30)

logger = logging.getLogger(__name__)


class Credential(NamedTuple):
    token: ReplyToken
    is_addressed: bool  # Found in a recipient, rather than where a forward would carry it too.

    def counts_for(self, player: Player | None, headers: Headers) -> bool:
        is_theirs = player is not None and player.address == headers.sender
        return self.is_addressed or (is_theirs and not headers.is_forward)


def may_be_ours(site: Site, headers: Headers) -> bool:
    """Judged by the headers alone, so that other mail need not be downloaded."""
    has_token = _credential(site.links, headers) or probe.probe_key(site, headers)
    return headers.may_be_report or bool(has_token)


def receive(site: Site, raw: bytes) -> bool:
    """Deal with a mail, and say whether it was ours. Any effect is committed on return."""
    headers = reader.read_headers(raw)
    if headers.may_be_report and _act_on_report(site, headers, raw):
        return True
    credential = _credential(site.links, headers)
    if credential is None:
        return not headers.may_be_report and probe.note_arrival(site, headers, raw)
    if headers.is_automatic:
        return True
    return _take_reply(site, credential, Reply.read(credential.token, headers, raw), raw)


def receive_event(site: Site, event: Event) -> None:
    """A provider's word of a bounce or a complaint acts as a mailed report does."""
    with site.database.write() as db:
        player = find_player(db, event.address.lower())
        if player and counters.count(db, f"event/{event.id}", EVENTS_REMEMBERED) == 1:
            _note_trouble(db, player.id, event.mail_id, event.failure)


def _note_trouble(
    db: Transaction, player_id: str, mail_id: str, bounce: SendFailure | None
) -> None:
    """Without a bounce, it is a complaint."""
    if bounce:
        note_bounce(db, player_id, mail_id, bounce)
    else:
        preferences.set_subscribed(db, player_id, False)


def _credential(links: Links, headers: Headers) -> Credential | None:
    if token := links.find_reply_token(" ".join(headers.recipients)):
        return Credential(token, is_addressed=True)
    token = next(filter(None, map(links.find_reply_token, headers.echoes)), None)
    return Credential(token, is_addressed=False) if token else None


def _take_reply(site: Site, credential: Credential, reply: Reply, raw: bytes) -> bool:
    refused: dict[Command, Note] = {}
    while True:
        try:
            with site.database.write() as db:
                return _act_on_reply(db, site, credential, reply, raw, refused)
        except replies.CommandRefused as refusal:
            refused[refusal.command] = refusal.note
        except InvalidToken as error:
            with site.database.write() as db:
                _act_on_void_token(db, site.links, reply, raw, error)
            return True


def _act_on_reply(
    db: Transaction,
    site: Site,
    credential: Credential,
    reply: Reply,
    raw: bytes,
    refused: dict[Command, Note],
) -> bool:
    (key, seq, *_), headers = credential.token, reply.headers
    if credential.token.is_for_club:
        return _act_on_club_reply(db, credential, reply, raw, refused)
    seat = (open_invitation if seq is None else open_seat)(db, key)[1]
    if not credential.counts_for(seat.player, headers):
        return False
    if _is_new(db, _answered(credential.token), headers, raw):
        if seq is None:
            replies.answer_invitation(db, site.settings, reply, refused)
        else:
            replies.AtTable(db, site.settings, reply, refused).act()
        logger.info("took a reply in game %s", seat.game_id)
    return True


def _act_on_club_reply(
    db: Transaction, credential: Credential, reply: Reply, raw: bytes, refused: dict[Command, Note]
) -> bool:
    member = member_with_reply_key(db, credential.token.key)
    player = Player.of(db.get_one(PlayerRow, member.player_id))
    is_theirs = credential.counts_for(player, reply.headers)
    if is_theirs and _is_new(db, _answered(credential.token), reply.headers, raw):
        answer_club_mail(db, member, player, reply, refused)
    return is_theirs


def _act_on_void_token(
    db: Transaction, links: Links, reply: Reply, raw: bytes, error: InvalidToken
) -> None:
    """The seat is gone or has a new link. Tell the player whom we mailed, if we can know them."""
    headers = reply.headers
    ids = " ".join([headers.parent, *headers.references])
    mailed = PlayerRow.mail_key.in_(list(links.keys_in(Purpose.MESSAGE, ids)))
    player_id = db.scalar(select(PlayerRow.id).where(mailed, PlayerRow.address.is_not(None)))
    if player_id is None and (sender := find_player(db, headers.sender)):
        player_id = sender.id
    if player_id and not reply.is_reaction and _is_new(db, _answered(reply.token), headers, raw):
        replies.answer_void_token(db, player_id, error)
    logger.info("a reply had a token that is void")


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
            if report.kind != "delay" and _is_new(db, mail_key, headers, raw):
                ours = next(one for one in report.quoted_ids if mail_key in one.lower())
                failure = (
                    blame(report.cause, is_permanent=True) if report.kind == "bounce" else None
                )
                _note_trouble(db, player.id, ours.lower().strip("<").split(".")[0], failure)
    except InvalidToken:
        logger.info("ignored a report about an address that is no longer in use")
    return True


def _answered(token: ReplyToken) -> str:
    """The turn that a reply answers, and which question if it had several."""
    return f"{token.key}/{token.seq}" + (f"/{token.question}" if token.question else "")


def _is_new(db: Transaction, about: str, headers: Headers, raw: bytes) -> bool:
    # Without a Message-ID, go by the body: each delivery adds headers of its own.
    body = raw.replace(b"\r\n", b"\n").partition(b"\n\n")[2] if not headers.message_id else b""
    identity = headers.message_id or hashlib.sha256(body).hexdigest()
    return counters.count(db, f"received/{about}/{identity}", REPEATS_REMEMBERED) == 1
