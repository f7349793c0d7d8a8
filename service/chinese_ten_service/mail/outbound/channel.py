"""Mail as a channel: it writes a notification in its reader's language, and sends it."""

from flask_babel import force_locale

from chinese_ten_service.i18n.catalogs import ENGLISH, shipped
from chinese_ten_service.mail.outbound.account_mail import (
    address_changed_mail,
    magic_link_mail,
    void_token_mail,
)
from chinese_ten_service.mail.outbound.answers import what_was_done
from chinese_ten_service.mail.outbound.club_mail import club_mail
from chinese_ten_service.mail.outbound.draft import Draft
from chinese_ten_service.mail.outbound.game_mail import digest, game_mail
from chinese_ten_service.mail.outbound.headers import headers_for
from chinese_ten_service.mail.outbound.layout import lay_out
from chinese_ten_service.mail.outbound.lobby_mail import lobby_mail
from chinese_ten_service.mail.outbound.news_mail import news_mail
from chinese_ten_service.mail.transports import Mail, open_transport
from chinese_ten_service.notifications.channel import (
    AboutAddress,
    AboutClub,
    AboutLink,
    AboutTable,
    AboutWaitingGames,
    Notification,
    Receipt,
)
from chinese_ten_service.site import Site


class MailChannel:
    def __init__(self, site: Site) -> None:
        self._site, self._transport = site, open_transport(site)

    def send(self, notification: Notification) -> Receipt:
        with force_locale(shipped(notification.to.language) or ENGLISH):
            draft = self._write(notification)
            headers = headers_for(self._site, notification, draft)
            text, html = lay_out(self._site, notification, draft)
        bounces = notification.payload.bounces
        self._transport.send(
            Mail(notification.id, str(draft.subject), headers, text, html, bounces)
        )
        return Receipt(
            thread=headers["Message-ID"] if draft.seat_view and not draft.thread else None,
            last_chat_line=draft.chat[-1].id if draft.chat else None,
        )

    def close(self) -> None:
        self._transport.close()

    def _write(self, notification: Notification) -> Draft:
        payload, about, links = notification.payload, notification.about, self._site.links
        if about is None:
            return void_token_mail(payload, links)
        if isinstance(about, AboutLink):
            return magic_link_mail(about, links)
        if isinstance(about, AboutAddress):
            return address_changed_mail(about)
        if isinstance(about, AboutWaitingGames):
            return digest(payload, about, links)
        if isinstance(about, AboutTable):
            return news_mail(notification, about, links)
        if isinstance(about, AboutClub):
            return club_mail(notification, about, links)
        if about.seat_view.view is None or (payload.answer and payload.answer.to_invitation):
            draft, done = lobby_mail(payload, about, links), payload.answer and payload.answer.done
            draft.paragraphs[:0] = [what_was_done(word, notification.to) for word in done or ()]
            return draft
        return game_mail(notification, about, links)
