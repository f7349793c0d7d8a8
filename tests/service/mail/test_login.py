"""Logging in to SMTP and IMAP servers."""

import smtplib
import socketserver
import ssl
import threading
from base64 import b64decode
from contextlib import closing

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from chinese_ten_service.mail.inbound.imap_login import logged_in
from chinese_ten_service.settings import MailServer
from tests.support.commands import run
from tests.support.smtp import SmtpServer
from tests.support.world import on_sqlite


@pytest.mark.parametrize("excluded", ["PLAIN", "LOGIN"])
@on_sqlite
def test_a_password_may_have_any_letter(make_world, excluded):
    def check(server, session, envelope, mechanism, data):
        return AuthResult(success=data.password == "pä密碼".encode(), handled=False)

    with closing(SmtpServer(authenticator=check, auth_exclude_mechanism=[excluded])) as smtp:
        for password, mails in (("wröng", 0), ("pä密碼", 2)):
            world = make_world(smtp_url=smtp.url, smtp_password=password)
            world.start()
            world.work()
            assert len(smtp.mails) >= mails and bool(smtp.mails) == bool(mails)
        assert not [one for one in world.outbox() if one.state == "failed"]


@pytest.mark.parametrize("has_certificate", [True, False])
@on_sqlite
def test_a_plain_address_uses_starttls_if_it_works(make_world, has_certificate):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    if has_certificate:
        trustme.CA().issue_cert("relay.example").configure_cert(context)
    with closing(SmtpServer(tls_context=context, auth_require_tls=has_certificate)) as smtp:
        world = make_world(smtp_url=smtp.url)
        world.start()
        world.work()
        assert len(smtp.mails) == 2


@on_sqlite
def test_the_doctor_says_when_a_port_looks_blocked(world, monkeypatch):
    def drop(*_):
        raise TimeoutError("timed out")

    monkeypatch.setattr(smtplib.SMTP, "_get_socket", drop)
    said = run(world, "doctor").stdout
    assert "looks blocked" in said and "MAIL_API_URL" in said


class _WantsAnId(socketserver.StreamRequestHandler):
    """As NetEase does, it opens a folder only for a client that has sent its ID."""

    def handle(self):
        self.wfile.write(b"* OK ready\r\n")
        for line in self.rfile:
            tag, command = line.split()[:2]
            self.server.heard.append(command)
            if command == b"CAPABILITY":
                self.wfile.write(b"* CAPABILITY IMAP4rev1 ID AUTH=PLAIN\r\n")
            if command == b"AUTHENTICATE":
                self.wfile.write(b"+ \r\n")
                self.server.heard.append(b64decode(self.rfile.readline()))
            is_unsafe = command == b"SELECT" and b"ID" not in self.server.heard
            self.wfile.write(tag + (b" NO Unsafe Login\r\n" if is_unsafe else b" OK done\r\n"))


@pytest.mark.parametrize(("password", "sent"), [("pw", b"LOGIN"), ("pä", "\0me\0pä".encode())])
def test_an_imap_server_is_sent_our_id_before_a_folder_is_opened(password, sent):
    with socketserver.TCPServer(("127.0.0.1", 0), _WantsAnId) as server:
        server.heard = []
        threading.Thread(target=server.handle_request).start()
        with logged_in(MailServer(*server.server_address, "none", "me", password)):
            assert sent in server.heard and server.heard[-2:] == [b"ID", b"SELECT"]
