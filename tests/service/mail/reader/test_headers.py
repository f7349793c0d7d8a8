from base64 import b64encode

import pytest

from chinese_ten_service.mail.inbound.reader import Headers, read_headers
from tests.service.mail.reader.samples import message


def headers(*headers):
    return read_headers(message("To: body@ten.example", *headers))


def test_a_header_block_is_enough():
    raw = (
        b"From ann@home.example Fri Dec  4 08:15:00 2026\n"
        b"X-Original-To: d@ten.example\nDelivered-To: c@ten.example\nCC: b@ten.example\n"
        b'To: "Ten, Chinese" <Play+ABC@Ten.example>,\n a@ten.example\n'
        b"From: Lee, Ann <Ann@Home.example>\nSubject: Re: Friday\n game\n"
        b"Message-Id:\n <Reply@home.example>\nIn-Reply-To: <Turn.3@ten.example> (Chinese Ten)"
    )
    assert read_headers(raw) == Headers(
        sender="ann@home.example",
        recipients=("play+abc@ten.example", *(f"{name}@ten.example" for name in "abcd")),
        subject="Re: Friday game",
        parent="<Turn.3@ten.example>",
        message_id="<Reply@home.example>",
        is_automatic=False,
        may_be_report=False,
        is_forward=False,
    )


def test_nothing_is_an_empty_envelope():
    assert read_headers(b"") == Headers("", (), "", "", "", False, False, False)


def test_the_parent_is_otherwise_the_last_of_the_references():
    references = " ".join(f"<turn.{n}@ten.example>" for n in range(500))
    assert headers(f"References: {references}").parent == "<turn.499@ten.example>"


def test_a_name_that_looks_like_an_address_is_not_the_sender():
    raw = b'From: "ann@home.example" <bo@work.example>'
    assert read_headers(raw).sender == "bo@work.example"


@pytest.mark.parametrize(
    "subject",
    [
        "Re: 撿紅點".encode(),
        "Re: 撿紅點".encode("big5"),
        b"Re: =?gb2312?B?" + b64encode("撿紅點".encode("gbk")) + b"?=",
        b"Re: =?utf-8?q?=E6=92=BF=E7?=\r\n =?utf-8?q?=B4=85=E9=BB=9E?=",
    ],
)
def test_the_subject_is_decoded(subject):
    assert headers(b"Subject: " + subject).subject == "Re: 撿紅點"


@pytest.mark.parametrize(
    "header", ["To: " + "(" * 5000, "To: " + "a:" * 5000, "Subject: =?x?b?a?="]
)
def test_a_broken_header_does_not_spoil_the_others(header):
    assert headers(header).sender == "ann@home.example"


@pytest.mark.parametrize(
    "header",
    [
        *("Auto-Submitted: auto-replied", "Auto-Submitted: Auto-Generated; owner=x"),
        *("Precedence: bulk", "Precedence: Junk", "Precedence: auto_reply"),
        *("X-Autoreply: yes", "X-Autorespond: Away", "X-Apple-Action: VACATION"),
        *("Subject: Automatic reply: Game", "Subject: Out of Office: Game", "Subject: Read: Game"),
        *("Subject: Ann Lee is out of the office.", "Subject: 自動回覆: Game"),
        *("Subject: 来自Ann的自动回复", "From: no-reply@work.example"),
    ],
)
def test_an_automatic_answer_is_known(header):
    assert headers(header).is_automatic
    assert not headers(header).may_be_report


@pytest.mark.parametrize(
    "header",
    [
        *("Return-Path: <>", "Return-Path:", "Content-Type: Multipart/Report; boundary=x"),
        *("From: MAILER-DAEMON", "From: Mail <mailer-daemon@a.example>"),
        *("From: PostMaster@a.example", "X-Failed-Recipients: bo@work.example"),
        *("Subject: Undeliverable: Game", "Subject: complaint about message from 192.0.2.1"),
    ],
)
def test_a_possible_report_is_automatic_too(header):
    assert headers(header).may_be_report
    assert headers(header).is_automatic


@pytest.mark.parametrize(
    "header",
    [
        *("Auto-Submitted: No (typed)", "X-Auto-Response-Suppress: All"),
        *("Subject: Re: Out of office", "Subject: 回复：自动回复", "Subject: Re: Undeliverable"),
        *("Return-Path: <ann@home.example>", "From: The Postmaster <bo@work.example>"),
    ],
)
def test_a_person_is_not_taken_for_a_machine(header):
    assert not headers(header).is_automatic


@pytest.mark.parametrize("prefix", ["Fwd: ", "FW: ", "轉寄: ", "转发：", "[EXTERNAL] Fw: "])
def test_a_forward_is_known_by_its_subject(prefix):
    assert headers(f"Subject: {prefix}Game").is_forward
    assert not headers(f"Subject: Re: {prefix}Game").is_forward
