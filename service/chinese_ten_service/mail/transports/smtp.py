"""Handing mail to an SMTP server."""

import smtplib
import ssl
from base64 import b64encode
from contextlib import suppress

from chinese_ten_service.mail import login
from chinese_ten_service.mail.refusals import MAX_REASON_LENGTH, blame
from chinese_ten_service.mail.transports.base import Mail
from chinese_ten_service.notifications.channel import SendFailure, ServerDown
from chinese_ten_service.settings import MailServer

CONNECT_SECONDS = 15
COMMAND_SECONDS: float = 60
# RFC 5321 gives a server ten minutes to accept a mail. To give up sooner would send it twice.
ACCEPT_SECONDS = 600
MESSAGES_PER_CONNECTION = 100
_CLOSING = 421


class Smtp:
    """One connection, opened when first needed and kept for the mails that follow."""

    def __init__(self, server: MailServer, sender: str) -> None:
        self._server, self._sender = server, sender
        self._connection: smtplib.SMTP | None = None
        self._sent = 0

    def send(self, mail: Mail) -> None:
        try:
            self._converse(self.connect(), mail.to, mail.raw)
        except smtplib.SMTPResponseException as error:
            self.close()
            raise ServerDown(_reason(error.smtp_code, error.smtp_error)) from None
        except OSError as error:  # Every other error of smtplib is one too.
            self.close()
            raise ServerDown(f"{type(error).__name__}: {error}") from None
        finally:
            self._sent += 1
            if self._sent % MESSAGES_PER_CONNECTION == 0:
                self.close()

    def connect(self) -> smtplib.SMTP:
        if self._connection is None:
            server = self._server
            self._connection = _dial(server)
            if server.security == "starttls":
                self._connection.starttls(context=login.verified_certificate())
            elif server.tries_tls and not _may_go_on_after_starttls(self._connection):
                self._connection.close()
                self._connection = _dial(server)
            self._connection.ehlo_or_helo_if_needed()
            if server.user:
                _log_in(self._connection, server)
        return self._connection

    def close(self) -> None:
        if connection := self._connection:
            self._connection = None
            with suppress(OSError):
                connection.putcmd("quit")  # Its answer is not worth waiting for.
            connection.close()

    def _converse(self, connection: smtplib.SMTP, address: str, raw: bytes) -> None:
        """The steps of `sendmail`, which has only one timeout for them all."""
        code, text = connection.mail(self._sender)
        if code != 250:
            raise smtplib.SMTPSenderRefused(code, text, self._sender)
        code, text = connection.rcpt(address)
        if code in (250, 251):
            _wait_up_to(connection, ACCEPT_SECONDS)
            try:
                code, text = connection.data(raw)
            except smtplib.SMTPDataError as error:
                code, text = error.smtp_code, _as_bytes(error.smtp_error)
            _wait_up_to(connection, COMMAND_SECONDS)
        if code not in (250, 251):
            raise self._refusal(connection, code, text)

    def _refusal(self, connection: smtplib.SMTP, code: int, text: bytes) -> SendFailure:
        """The connection is kept for the next mail, if the server lets us."""
        try:
            is_usable = code != _CLOSING and connection.rset()[0] == 250
        except OSError:
            is_usable = False
        if not is_usable:
            self.close()
        return blame(f"{code} {text.decode(errors='replace')}", is_permanent=code >= 500)


def _dial(server: MailServer) -> smtplib.SMTP:
    host, port = server.host, server.port
    connection: smtplib.SMTP
    if server.security == "tls":
        context = login.verified_certificate()
        connection = smtplib.SMTP_SSL(host, port, timeout=CONNECT_SECONDS, context=context)
    else:
        connection = smtplib.SMTP(host, port, timeout=CONNECT_SECONDS)
    _wait_up_to(connection, COMMAND_SECONDS)
    return connection


def _may_go_on_after_starttls(connection: smtplib.SMTP) -> bool:
    """A server that lacks or refuses it is still usable. After a failed handshake it is not."""
    try:
        with suppress(smtplib.SMTPNotSupportedError, smtplib.SMTPResponseException):
            connection.starttls(context=login.any_certificate())
    except (ssl.SSLError, ConnectionError):
        return False
    return True


def _log_in(connection: smtplib.SMTP, server: MailServer) -> None:
    if login.is_ascii(server):
        connection.login(server.user, server.password)
        return
    if "PLAIN" in connection.esmtp_features.get("auth", "").upper():
        lines = ["AUTH PLAIN " + b64encode(login.plain_credentials(server)).decode()]
    else:
        lines = [
            "AUTH LOGIN",
            *(b64encode(one.encode()).decode() for one in (server.user, server.password)),
        ]
    for line in lines:
        code, text = connection.docmd(line)
        if code not in (235, 334):
            raise smtplib.SMTPAuthenticationError(code, text)


def _wait_up_to(connection: smtplib.SMTP, seconds: float) -> None:
    if connection.sock:
        connection.sock.settimeout(seconds)


def _as_bytes(text: bytes | str) -> bytes:
    return text if isinstance(text, bytes) else text.encode()


def _reason(code: int, text: bytes | str) -> str:
    words = _as_bytes(text).decode(errors="replace").replace("\0", "")
    return " ".join(f"{code} {words}".split())[:MAX_REASON_LENGTH]
