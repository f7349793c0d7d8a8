"""The ways in which a mail leaves the service."""

from email.utils import parseaddr

from chinese_ten_service.mail.transports.base import Mail, Transport
from chinese_ten_service.mail.transports.dev_mailbox import DevMailbox
from chinese_ten_service.mail.transports.mailgun import Mailgun
from chinese_ten_service.mail.transports.postmark import Postmark
from chinese_ten_service.mail.transports.resend import Resend
from chinese_ten_service.mail.transports.smtp import Smtp
from chinese_ten_service.site import Site

__all__ = ["Mail", "Transport", "open_transport"]

_PROVIDERS = {"resend": Resend, "postmark": Postmark, "mailgun": Mailgun}


def open_transport(site: Site) -> Transport:
    if api := site.settings.mail_api:
        return _PROVIDERS[api.provider](api, site.database)
    if server := site.settings.smtp:
        return Smtp(server, parseaddr(site.settings.mail_from)[1])
    return DevMailbox(site.database)
