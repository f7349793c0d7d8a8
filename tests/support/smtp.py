"""A real SMTP server that keeps what it receives, and can be told to misbehave."""

import asyncio
import logging
import re
from collections import defaultdict
from datetime import UTC, datetime
from email import message_from_bytes, policy
from functools import cached_property

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.servers import free_port

logging.getLogger("mail.log").setLevel(logging.ERROR)  # It warns of its own code at each login.


class Mail:
    def __init__(self, to, raw):
        self.to, self.raw, self.at = to, raw, datetime.now(UTC)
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
        self.inboxes = defaultdict(list)  # The same mail by address, for runs with thousands.
        self.url = f"smtp://ten:secret@127.0.0.1:{self.port}"
        self.refused = {}  # An address, and the answer to it.
        self.data_answer = None  # Given in place of taking any message.
        self.hangs = self.refuses_login = False
        self.withholds_answer = False  # It takes the message, and then hangs.
        self.answer_seconds = 0  # How long it takes to answer, once it has the message.
        self.logins = 0
        self.held = 0  # How many connections hang now.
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
        self.logins += 1
        return AuthResult(
            success=data.password == b"secret" and not self.refuses_login, handled=False
        )

    async def _hang_while(self, condition):
        while condition():
            self.held += 1
            try:
                await asyncio.sleep(0.05)
            finally:
                self.held -= 1

    async def handle_RCPT(self, server, session, envelope, address, options):
        await self._hang_while(lambda: self.hangs)
        if address not in self.refused:
            envelope.rcpt_tos.append(address)
        return self.refused.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if (answer := self.data_answer) is None:
            (address,) = envelope.rcpt_tos
            self.mails.append(mail := Mail(address, envelope.content))
            self.inboxes[address].append(mail)
        await self._hang_while(lambda: self.withholds_answer)
        await asyncio.sleep(self.answer_seconds)
        return answer or "250 OK"
