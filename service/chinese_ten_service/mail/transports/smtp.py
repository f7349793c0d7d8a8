"""Handing mail to an SMTP server, and telling whose fault a refusal is."""

import re
import smtplib
import ssl
from contextlib import suppress

from chinese_ten_service.notifications.channel import (
    RecipientBusy,
    RecipientRefused,
    SendFailure,
    ServerDown,
    ServerRefused,
)
from chinese_ten_service.settings import MailServer

TIMEOUT_SECONDS = 15
MESSAGES_PER_CONNECTION = 100

# Providers report faults of the sender's account in answer to the recipient or the message, too.
_OUR_ACCOUNT = re.compile(
    r"\b[45]\.4\.5\b|relay(ing)? (access )?(denied|not)|unable to relay|authenticat|"
    r"sender|sending|client host|rate.?limit|too many|daily|hourly|not verified",
    re.IGNORECASE,
)
# These come with the same status codes as a fault of the recipient's mailbox.
_OUR_MAILBOX = re.compile(r"sender (address )?(rejected|verif)|STOREDRV\.Submission", re.IGNORECASE)
_THEIR_MAILBOX = re.compile(r"\b[45]\.(1\.[0-6]|1\.10|2\.[12])\b")


class Smtp:
    """One connection, opened when first needed and kept for the mails that follow."""

    def __init__(self, server: MailServer, sender: str) -> None:
        self._server, self._sender = server, sender
        self._connection: smtplib.SMTP | None = None
        self._sent = 0

    def send(self, address: str, raw: bytes) -> None:
        try:
            self.connect().sendmail(self._sender, [address], raw)
        except OSError as error:  # Every error of smtplib is one.
            self.close()
            raise _failure(error) from None
        self._sent += 1
        if self._sent % MESSAGES_PER_CONNECTION == 0:
            self.close()

    def connect(self) -> smtplib.SMTP:
        if self._connection is None:
            server = self._server
            self._connection = _dial(server)
            if server.security == "starttls":
                self._connection.starttls(context=ssl.create_default_context())
            if server.user:
                self._connection.login(server.user, server.password)
        return self._connection

    def close(self) -> None:
        if connection := self._connection:
            self._connection = None
            with suppress(OSError):
                connection.putcmd("quit")  # Its answer is not worth waiting for.
            connection.close()


def _dial(server: MailServer) -> smtplib.SMTP:
    if server.security == "tls":
        context = ssl.create_default_context()
        return smtplib.SMTP_SSL(server.host, server.port, timeout=TIMEOUT_SECONDS, context=context)
    return smtplib.SMTP(server.host, server.port, timeout=TIMEOUT_SECONDS)


def _failure(error: OSError) -> SendFailure:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return _refusal(*next(iter(error.recipients.values())), is_about_recipient=True)
    if isinstance(error, smtplib.SMTPDataError):
        return _refusal(error.smtp_code, error.smtp_error, is_about_recipient=False)
    if isinstance(error, smtplib.SMTPResponseException):
        return ServerDown(_reason(error.smtp_code, error.smtp_error))
    return ServerDown(f"{type(error).__name__}: {error}")


def _refusal(code: int, text: bytes | str, *, is_about_recipient: bool) -> SendFailure:
    reason = _reason(code, text)
    # A server may quote the address, and an address may hold any word.
    wording = re.sub(r"\S+@\S+", "", reason)
    if _OUR_MAILBOX.search(wording):
        return ServerRefused(reason)
    if not _THEIR_MAILBOX.search(wording):
        theirs = (450, 501, 550, 551, 552, 553, *((554,) if is_about_recipient else ()))
        if code not in theirs or _OUR_ACCOUNT.search(wording):
            return ServerRefused(reason)
    return RecipientBusy(reason) if code < 500 else RecipientRefused(reason)


def _reason(code: int, text: bytes | str) -> str:
    words = text.decode(errors="replace") if isinstance(text, bytes) else text
    return " ".join(f"{code} {words}".replace("\0", "").split())[:300]
