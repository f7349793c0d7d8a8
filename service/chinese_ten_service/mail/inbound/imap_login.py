"""Connecting and logging in to an IMAP server."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from imaplib import IMAP4
from importlib.metadata import version

from imap_tools import BaseMailBox, ImapToolsError, MailBox, MailBoxStartTls, MailBoxUnencrypted

from chinese_ten_service.mail import login
from chinese_ten_service.settings import MailServer

TIMEOUT_SECONDS = 30
IMAP_ERRORS = (OSError, IMAP4.error, ImapToolsError)


@contextmanager
def logged_in(server: MailServer) -> Iterator[BaseMailBox]:
    mailbox = _dial(server)
    try:
        if login.is_ascii(server):
            mailbox.login(server.user, server.password, None)
        else:
            mailbox.client.authenticate("PLAIN", lambda _: login.plain_credentials(server))
        _identify(mailbox.client)
        mailbox.folder.set(server.folder)
        yield mailbox
    finally:
        with suppress(*IMAP_ERRORS):
            mailbox.client.logout()


def _dial(server: MailServer) -> BaseMailBox:
    place = server.host, server.port, TIMEOUT_SECONDS
    if server.security != "none":
        secure = MailBox if server.security == "tls" else MailBoxStartTls
        return secure(*place, ssl_context=login.verified_certificate())
    mailbox = MailBoxUnencrypted(*place)
    try:
        if "STARTTLS" in mailbox.client.capabilities:
            mailbox.client.starttls(login.any_certificate())
    except IMAP_ERRORS:
        return MailBoxUnencrypted(*place)
    return mailbox


def _identify(client: IMAP4) -> None:
    """NetEase opens no folder for a client that has not sent its ID (RFC 2971)."""
    offered = b" ".join(filter(None, client.capability()[1])).upper().split()
    if "ID" in client.capabilities or b"ID" in offered:
        with suppress(IMAP4.error):
            client.xatom("ID", f'("name" "chinese-ten" "version" "{version("chinese-ten")}")')
