"""Notices as a channel: it writes one in its reader's language, and posts it to the endpoint."""

from email.utils import parseaddr

from flask_babel import force_locale

from chinese_ten_service.channels import push, webhook
from chinese_ten_service.channels.notice import write
from chinese_ten_service.channels.push_key import push_key
from chinese_ten_service.common import http
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.common.public_hosts import address_to_call
from chinese_ten_service.i18n.catalogs import ENGLISH, shipped
from chinese_ten_service.links import Purpose
from chinese_ten_service.notifications.channel import (
    Notification,
    Receipt,
    RecipientBusy,
    RecipientRefused,
    SubscriptionGone,
)
from chinese_ten_service.site import Site
from chinese_ten_service.store.models import EndpointKind
from chinese_ten_service.store.records import Endpoint

TIMEOUT_SECONDS = 5
MAX_ANSWER_BYTES = 4000


class NoticeChannel:
    def __init__(self, site: Site) -> None:
        self._site = site

    def send(self, notification: Notification) -> Receipt:
        endpoint = notification.to.endpoint
        assert endpoint, "this lane holds only notices"
        with force_locale(shipped(notification.to.language) or ENGLISH):
            request = self._request(notification, endpoint)
        answer = self._post(endpoint.url, request)
        if answer.is_ok:
            return Receipt()
        reason = f"HTTP {answer.status}"  # Never its body, which the player would get to read.
        if answer.status in (408, 429) or answer.status >= 500:
            raise RecipientBusy(reason, answer.retry_after)
        is_gone = endpoint.kind == EndpointKind.PUSH and answer.status in (404, 410)
        raise SubscriptionGone(reason) if is_gone else RecipientRefused(reason)

    def close(self) -> None:
        """Each request has a connection of its own."""

    def _request(self, notification: Notification, endpoint: Endpoint) -> webhook.Request:
        links, player = self._site.links, notification.to.player
        notice = write(notification, links)
        if endpoint.kind != EndpointKind.PUSH:
            return webhook.request_for(notice, endpoint)
        # A browser that subscribed with only the seat's link needs that link to get back.
        if notice.link_key and (endpoint.link_key or (player and player.address is None)):
            notice = notice._replace(url=links.url(Purpose.SEAT, notice.link_key))
        contact = parseaddr(self._site.settings.mail_from)[1] or "operator@localhost"
        return push.request_for(notice, endpoint, push_key(self._site.database), contact)

    def _post(self, url: str, request: webhook.Request) -> http.Answer:
        try:
            address = address_to_call(url, self._site.settings)
            return http.request(
                "POST",
                url,
                *request,
                seconds=TIMEOUT_SECONDS,
                max_bytes=MAX_ANSWER_BYTES,
                address=address,
            )
        except UserError as error:
            raise RecipientRefused(str(error)) from None
        except http.Unreachable as error:
            raise RecipientBusy(str(error)) from None
