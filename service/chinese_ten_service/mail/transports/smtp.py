"""Handing mail to an SMTP server."""

import smtplib
import ssl
from contextlib import suppress

from chinese_ten_service.mail.refusals import MAX_REASON_LENGTH, blame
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

    def send(self, address: str, raw: bytes) -> None:
        try:
            self._converse(self.connect(), address, raw)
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
            _wait_up_to(self._connection, COMMAND_SECONDS)
            if server.security == "starttls":
                self._connection.starttls(context=ssl.create_default_context())
            if server.user:
                self._connection.login(server.user, server.password)
            self._connection.ehlo_or_helo_if_needed()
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
    if server.security == "tls":
        context = ssl.create_default_context()
        return smtplib.SMTP_SSL(server.host, server.port, timeout=CONNECT_SECONDS, context=context)
    return smtplib.SMTP(server.host, server.port, timeout=CONNECT_SECONDS)


def _wait_up_to(connection: smtplib.SMTP, seconds: float) -> None:
    if connection.sock:
        connection.sock.settimeout(seconds)


def _as_bytes(text: bytes | str) -> bytes:
    return text if isinstance(text, bytes) else text.encode()


def _reason(code: int, text: bytes | str) -> str:
    words = _as_bytes(text).decode(errors="replace").replace("\0", "")
    return " ".join(f"{code} {words}".split())[:MAX_REASON_LENGTH]
