"""A real SMTP server that keeps what it receives, and can be told to misbehave."""

import asyncio
import re
from email import message_from_bytes, policy
from functools import cached_property

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.servers import free_port


class Mail:
    def __init__(self, to, raw):
        self.to, self.raw = to, raw
        self.kind = re.search(rb"^X-Chinese-Ten: (\S+)", raw, re.MULTILINE)[1].decode()

    def __repr__(self):
        return f"<{self.kind} to {self.to}>"

    def __getitem__(self, header):
        return self.message[header]

    @cached_property
    def message(self):
        return message_from_bytes(self.raw, policy=policy.default)

    @cached_property
    def text(self):
        return self.message.get_body(("plain",)).get_content().replace("\r\n", "\n")

    @cached_property
    def html(self):
        return self.message.get_body(("html",)).get_content()

    def link(self, purpose="play"):
        return re.search(rf"https?://\S+/{purpose}/[a-z0-9]+", self.text)[0]

    @property
    def token(self):
        return self.link().rpartition("/")[2]


class SmtpServer:
    def __init__(self, **options):
        self.mails, self.port, self._options = [], free_port(), options
        self.url = f"smtp://ten:secret@127.0.0.1:{self.port}"
        self.refused = {}  # An address, and the answer to it.
        self.data_answer = None  # Given in place of taking any message.
        self.hangs = self.refuses_login = False
        self.start()

    def start(self):
        options = {"auth_require_tls": False, "authenticator": self._check_login, **self._options}
        self._controller = Controller(self, "127.0.0.1", self.port, ready_timeout=30, **options)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    close = stop

    def to(self, address=None, kind=None):
        return [m for m in self.mails if address in (None, m.to) and kind in (None, m.kind)]

    def last(self, address=None, kind=None):
        return self.to(address, kind)[-1]

    def _check_login(self, server, session, envelope, mechanism, data):
        return AuthResult(success=data.password == b"secret" and not self.refuses_login, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        while self.hangs:
            await asyncio.sleep(0.05)
        if address not in self.refused:
            envelope.rcpt_tos.append(address)
        return self.refused.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if self.data_answer is None:
            (address,) = envelope.rcpt_tos
            self.mails.append(Mail(address, envelope.content))
        return self.data_answer or "250 OK"
