import pytest

from chinese_ten_service.mail.inbound.reader import FIRST_MARK, LAST_MARK
from tests.service.mail.reader.samples import from_html, from_text, message, multipart, own_lines

HEADINGS = [
    "-----Original Message-----",
    "------------------&nbsp;原始邮件&nbsp;------------------",
    "---- Chinese Ten wrote ----",
    "---------- Forwarded message ---------",
    "Begin forwarded message:",
    "________________________________\nFrom: Chinese Ten",
    "*From:* Chinese Ten",
    "寄件者：Chinese Ten",
    "Lähettäjä: play@ten.example\nLähetetty: perjantai\nVastaanottaja: Ann\nAihe: Game",
    "On Fri, Dec 4, 2026 at 8:15 AM Chinese Ten <\nplay@ten.example>\nwrote:",
    "在 2026-12-04 08:15:00，Chinese Ten 写道：",
    "pe 4.12.2026 klo 8.15 Chinese Ten (play@ten.example) kirjoitti:",
]


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_heading_begins_a_quote_even_without_our_marks(heading):
    assert from_text(f"7H\n{heading}\n\nAH\n") == ["7H"]


def test_an_unmarked_quote_without_its_last_line_runs_to_the_end():
    assert from_text(f"7H\n{FIRST_MARK} Your turn\n\nAH\n\n10D") == ["7H"]


def test_an_unmarked_quote_without_its_first_line_runs_from_the_start():
    assert from_text(f"AH\n\n10D\nTurn 3 {LAST_MARK}\n7H") == ["7H"]


def test_a_quote_that_is_marked_only_at_first_runs_to_its_last_line():
    assert from_text(f"> {FIRST_MARK}\n\nAH\n\n{LAST_MARK}\n7H") == ["7H"]


def test_a_last_mark_in_chat_does_not_end_the_quote():
    assert from_text(f"{FIRST_MARK}\nBo: {LAST_MARK}\nAH\n{LAST_MARK}\n7H") == ["7H"]


def test_a_move_may_stand_directly_under_a_trimmed_quote():
    assert from_text(f"Chinese Ten wrote:\n> {FIRST_MARK} Your turn\n> AH\n7H") == ["7H"]


def test_a_move_may_stand_apart_inside_a_marked_quote():
    assert from_text(f"> {FIRST_MARK}\n> AH\n\n7H\n\n> 10D\n> {LAST_MARK}") == ["7H"]


def test_the_tail_of_a_wrapped_quote_is_still_quoted():
    assert from_text("> Your hand:\nAH\n> Layout\n\n7H") == ["7H"]


def test_a_date_or_address_of_the_players_is_not_taken_for_the_attribution():
    text = "ann@home.example\n7H\nOn 4 Dec 2026, play@ten.example wrote:\n> AH"
    assert from_text(text) == ["ann@home.example", "7H"]


def test_a_line_that_ends_in_a_colon_is_the_players():
    assert from_text("My move:\n7H") == ["My move:", "7H"]


def test_a_signature_ends_where_the_quote_begins():
    assert from_text("-- \nAH\n\n> 10D\n\n7H") == ["7H"]


def test_a_new_sentence_is_not_joined_to_a_full_line():
    chat = "say that was a very good move and I did not see it coming at all you know"
    assert from_text(f"{chat}\nDon't tell Bo") == [chat, "Don't tell Bo"]


@pytest.mark.parametrize(
    ("body", "delsp", "line"), [("not \r\n7H", "no", "not 7H"), ("紅 \r\n心7", "yes", "紅心7")]
)
def test_flowed_lines_are_joined(body, delsp, line):
    header = f"Content-Type: text/plain; format=Flowed; DelSp={delsp}"
    assert own_lines(message(f"> AH \r\n{body}", header)) == [line]


@pytest.mark.parametrize(
    "html",
    [
        "<b>7</b><i>H</i>",
        "&#55;H&nbsp;",
        "<title>AH</title><style>AH</style><!-- AH --><p>7H",
        "<div><s>AH</s></div><div style='DISPLAY:none'><p>AH</div>7H",
        "<blockquote><blockquote>AH</blockquote>10D</blockquote>7H",
        "7H<blockquote><p>AH",
        "</blockquote></div><![odd[ ]]>7H",
        "<p>" * 1000 + "7H",
    ],
    ids=lambda html: html[:40],
)
def test_html_is_read_as_it_is_shown(html):
    assert from_html(html) == ["7H"]


def test_a_line_break_in_html_counts_only_where_it_is_shown():
    assert from_html("<p>not\n7H</p><pre>Hi\n7H</pre>") == ["not 7H", "Hi", "7H"]


def test_text_on_both_sides_of_a_picture_is_read():
    raw = multipart("mixed", ("text/plain", "Hi"), ("image/png", "AH"), ("text/plain", "7H"))
    assert own_lines(raw) == ["Hi", "7H"]


def test_attachments_are_not_read():
    attached = ("text/plain\r\nContent-Disposition: attachment", "AH")
    enclosed = ("message/rfc822", "Subject: Your turn\r\n\r\n10D")
    assert own_lines(multipart("mixed", ("text/plain", "7H"), attached, enclosed)) == ["7H"]


def test_plain_text_is_read_when_the_html_is_empty():
    raw = multipart("alternative", ("text/plain", "7H"), ("text/html", "<br>"))
    assert own_lines(raw) == ["7H"]
