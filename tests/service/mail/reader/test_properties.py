from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chinese_ten_service.mail.inbound.reader import (
    FIRST_MARK,
    LAST_MARK,
    Unreadable,
    read_headers,
    read_intent,
    read_report,
)
from tests.service.mail.reader.clients import CLIENTS
from tests.service.mail.reader.samples import own_lines, turn_mail


def seeded(examples):
    return settings(derandomize=True, max_examples=examples, deadline=None, database=None)


def read_every_way(raw):
    read_headers(raw).subject.encode()
    with suppress(Unreadable):
        lines = own_lines(raw)
        # What cannot be encoded, or holds a NUL, cannot be stored either.
        assert b"\0" not in "".join(lines).encode()
        read_intent(lines)
    with suppress(Unreadable):
        read_report(raw)


FRAGMENTS = st.binary(max_size=8) | st.sampled_from(
    [
        *(b"\r\n", b"\r\n\r\n", b"--b\r\n", b"--b--", b"From: postmaster@x\r\n", b"Subject: "),
        *(b"Content-Type: text/html", b"Content-Type: multipart/report; boundary=b\r\n"),
        *(b"Content-Type: message/delivery-status", b"Content-Transfer-Encoding: base64\r\n"),
        *(b"Content-Transfer-Encoding: x-uuencode\r\n", b"; charset=", b"; charset*=x''%ff"),
        *(b"; boundary*0=a; boundary*=b", b"utf-7", b"+2AA-", b"=?big5?b?", b"?=", b"To: (<"),
        *(b"<![", b"<!--", b"<p", b">", b"&#xd800;", b"\xff\xfe", b"\0", b"7H"),
    ]
)
TURN = turn_mail()
QUOTABLE = st.sampled_from(
    [
        *("", "AH", "9♣", "resign", "say no", "--", "> 2C", "From: Bo", "Bo wrote:"),
        *(
            FIRST_MARK,
            LAST_MARK,
            "</blockquote>",
            "-----Original Message-----",
            "word " * 15 + "6D",
        ),
    ]
)
TYPED = st.sampled_from(["", "7H", "KC", "紅心7", "Hi!", "I like 7H.", "say well played", "help"])


@seeded(300)
@given(st.lists(FRAGMENTS, max_size=25).map(b"".join))
def test_no_bytes_crash_the_reader(raw):
    read_every_way(raw)


@seeded(100)
@given(st.sampled_from(list(CLIENTS)), st.integers(0, 2_000), st.integers(0, 200), FRAGMENTS)
def test_no_damage_to_a_reply_crashes_the_reader(client, at, lost, added):
    raw = CLIENTS[client](TURN, "7H")
    read_every_way(raw[:at] + added + raw[at + lost :])


@seeded(150)
@given(st.sampled_from(list(CLIENTS)), st.lists(QUOTABLE, max_size=8), st.lists(TYPED, max_size=3))
@pytest.mark.slow
def test_a_reply_asks_for_what_was_typed_whatever_it_quotes(client, quoted, typed):
    original = turn_mail([f"{FIRST_MARK} Your turn.", *quoted, f"Turn 3 {LAST_MARK}"])
    raw = CLIENTS[client](original, "\n".join(typed))
    found, meant = read_intent(own_lines(raw)), read_intent(typed)
    signature = read_intent(own_lines(CLIENTS[client](original, "")))
    assert signature.is_blank and found == replace(meant, lines=meant.lines + signature.lines)


ASKING = st.sampled_from(["say ", "Say: ", "說 ", "说：", "دە "])
NOT_ASKING = st.sampled_from(["", "I say ", "saying ", "essay: ", "說的是", "他說 ", "> say "])
WORDS = st.sampled_from(["good luck", "7H", "my secret", "我有紅心7"])


@seeded(150)
@given(st.lists(st.tuples(st.booleans(), ASKING, NOT_ASKING, WORDS), max_size=4))
def test_chat_comes_only_from_lines_that_ask_for_it(lines):
    written = [(asking if asks else other) + words for asks, asking, other, words in lines]
    assert read_intent(written).chat == tuple(words for asks, _, _, words in lines if asks)
