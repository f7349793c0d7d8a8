"""A distant SMTP server with a backlog of turns, and a mailbox that is full of other mail."""

import smtplib
import time
from collections.abc import Iterator
from contextlib import closing

from benchmarks.report import Row, figure_row, time_row
from benchmarks.rig import Rig
from benchmarks.sink import Arrival, Sink
from chinese_ten_service.mail.inbound import imap
from chinese_ten_service.site import Site
from tests.support.remote import RemoteVisitor
from tests.support.servers import Dovecot, wait_for

ROUND_TRIP, BACKLOG, OTHER_MAILS = 0.2, 175, 20_000
_HEADERS = (
    "".join(f"Received: from mx{n}.example.net by mx.example.org with ESMTPS\r\n" for n in range(6))
    + f"DKIM-Signature: v=1; a=rsa-sha256; b={'QUJD' * 90}\r\n"
    + "From: Aunt Mei <mei@example.net>\r\nTo: play@example.org\r\nSubject: A recipe\r\n"
)


def measure(rig: Rig) -> Iterator[Row]:
    yield from _backlog(rig)
    yield _crowded_mailbox(rig)


def _backlog(rig: Rig) -> Iterator[Row]:
    arrivals: list[Arrival] = []

    def arrived(kind: str) -> list[float]:
        arrivals.extend(sink.new_arrivals())
        return [one.at for one in arrivals if one.kind == kind]

    with closing(Sink(rig.new_folder(), ROUND_TRIP)) as sink:
        with rig.installation(BACKLOG, BACKLOG, sink) as site:
            site.deployment.start("web")
            for game in site.open_games(BACKLOG):
                site.ask(game.move(0))
            site.deployment.start("worker", "beat")
            began = time.time()
            wait_for(lambda: arrived("turn"), "the first turn")
            form, asked = RemoteVisitor(site.deployment.url).open("/sign-in"), time.time()
            form.submit("main button", address="ann@example.org")
            wait_for(lambda: len(arrived("turn")) >= BACKLOG, "the backlog", 300)
            signed_in = wait_for(lambda: arrived("sign-in"), "the sign-in mail")[0]
        each = (max(arrived("turn")) - began) / BACKLOG
        name = (
            f"each of {BACKLOG} turn mails at {ROUND_TRIP} s a round trip, against one connection"
        )
        yield time_row(name, each, _one_connection(sink))
    yield figure_row("sign-in mail meanwhile", signed_in - asked, "s")


def _one_connection(sink: Sink, count: int = 5) -> float:
    with closing(smtplib.SMTP("127.0.0.1", sink.port)) as connection:
        connection.ehlo()
        started = time.monotonic()
        for _ in range(count):
            connection.sendmail("ten@example.org", ["ann@example.org"], b"Subject: x\r\n\r\nx")
        return (time.monotonic() - started) / count


def _crowded_mailbox(rig: Rig) -> Row:
    with closing(Dovecot()) as dovecot, rig.installation(10, 1) as installation:
        dovecot.fill(
            f"{_HEADERS}Message-ID: <{n}@example.net>\r\n\r\nRice." for n in range(OTHER_MAILS)
        )
        site = Site(installation.settings.model_copy(update={"imap_url": dovecot.url}))
        started = time.monotonic()
        imap.poll(site)
        seconds = time.monotonic() - started
        read = installation.sql("SELECT value FROM marks WHERE name LIKE 'imap/%'")
    return figure_row(f"reading past {int(read):,} unrelated mails in Dovecot", seconds, "s")
