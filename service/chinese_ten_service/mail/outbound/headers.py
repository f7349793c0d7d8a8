"""The headers of a mail: who it is from, its thread, and the ways to answer or stop it."""

from email.utils import format_datetime, formataddr, parseaddr
from urllib.parse import quote

from flask_babel import gettext as _

from chinese_ten_service.i18n.catalogs import current_language
from chinese_ten_service.links import Purpose, ReplyToken
from chinese_ten_service.mail.outbound.draft import Draft
from chinese_ten_service.notifications.channel import Notification
from chinese_ten_service.notifications.payloads import Invitation, SignIn
from chinese_ten_service.settings import Settings
from chinese_ten_service.site import Site
from chinese_ten_service.store.columns import now


def sender_address(settings: Settings) -> str:
    return parseaddr(settings.mail_from)[1]


def headers_for(site: Site, notification: Notification, draft: Draft) -> dict[str, str]:
    name, address = parseaddr(site.settings.mail_from)
    to, payload = notification.to, notification.payload
    headers = {
        "From": formataddr((_("Chinese Ten") if name in ("", "Chinese Ten") else name, address)),
        "To": to.address,
        "Date": format_datetime(now()),
        "Message-ID": _message_id(site, notification, draft),
        "Content-Language": current_language().replace("_", "-"),
        "Auto-Submitted": "auto-replied" if payload.answer else "auto-generated",
        "X-Auto-Response-Suppress": "DR, RN, NRN, OOF, AutoReply",  # "All" stops bounces too.
        "X-Chinese-Ten": payload.kind,
    }
    if draft.thread and draft.thread != headers["Message-ID"]:
        headers["In-Reply-To"] = headers["References"] = draft.thread
    if draft.reply and site.settings.reply_address:
        headers["Reply-To"] = reply_address(site, draft.reply)
    if "Reply-To" in headers and not site.settings.reply_plus:
        # A provider may replace the Message-ID, and its token with it. Replies echo References.
        copy = headers["Message-ID"].replace("<", "<ref.")
        headers["References"] = " ".join(filter(None, [headers.get("References"), copy]))
    if url := unsubscribe_url(site, notification):
        headers["List-Unsubscribe"] = f"<{url}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return headers


def unsubscribe_url(site: Site, notification: Notification) -> str | None:
    player, payload = notification.to.player, notification.payload
    if player is None or isinstance(payload, SignIn):
        return None
    purpose = Purpose.BLOCK if isinstance(payload, Invitation) else Purpose.UNSUBSCRIBE
    return site.links.url(purpose, player.mail_key)


def reply_address(site: Site, reply: ReplyToken) -> str:
    address = site.settings.reply_address
    if not site.settings.reply_plus:
        return address
    mailbox, _, domain = address.rpartition("@")
    return f"{mailbox}+{site.links.reply_token(reply)}@{domain}"


def mailto(site: Site, reply: ReplyToken) -> str:
    """A link that opens a reply. The move to fill in goes at its end."""
    subject = "Chinese Ten" if site.settings.reply_plus else site.links.reply_token(reply)
    address = quote(reply_address(site, reply), safe="@")
    return f"mailto:{address}?subject={quote(subject)}&body="


def _message_id(site: Site, notification: Notification, draft: Draft) -> str:
    """The same at every attempt. It names the recipient, signed, to make bounces credible."""
    parts = [notification.id]
    if player := notification.to.player:
        parts.append(site.links.token(Purpose.MESSAGE, player.mail_key))
    if draft.reply and site.settings.reply_address:
        # If the game has moved on since, a reply that relies on this token plays nothing.
        reply, payload = draft.reply, notification.payload
        if reply.seq is not None and not reply.question:
            reply = ReplyToken(reply.key, payload.queued_at_seq, payload.queued_at_position)
        parts.append(site.links.reply_token(reply))
    return f"<{'.'.join(parts)}@{sender_address(site.settings).rpartition('@')[2]}>"
