import pytest

from chinese_ten_service.mail.inbound.reader import (
    MAX_MESSAGE_BYTES,
    Unreadable,
    read_headers,
    read_report,
)
from tests.service.mail.reader.samples import from_html, message, multipart, own_lines

PHOTO = ("A" * 76 + "\r\n") * (10 * 1024 * 1024 // 57)


def nested(depth):
    level = "Content-Type: multipart/mixed; boundary=b{0}\r\n\r\n--b{0}\r\n"
    return "".join(map(level.format, range(depth))).encode() + b"\r\n7H"


ABSURD = {
    "larger than 25 MB": lambda: message(b"x" * MAX_MESSAGE_BYTES),
    "too many lines": lambda: message(b"x\r" * 1_000_000),
    "nested too deeply": lambda: nested(5_000),
    "too many parts": lambda: multipart("mixed", *[("text/plain", "7H")] * 5_000),
    "too many headers": lambda: message("7H", *["X-Padding: x"] * 5_000),
}


def test_a_photo_beside_the_text_is_no_obstacle():
    photo = ("image/jpeg\r\nContent-Transfer-Encoding: base64", PHOTO)
    assert own_lines(multipart("related", ("text/html", "7H<img src=cid:a>"), photo)) == ["7H"]


def test_a_photo_inside_the_html_is_no_obstacle():
    assert from_html(f'<img src="data:image/jpeg;base64,{PHOTO}">7H') == ["7H"]


def test_ordinary_nesting_is_read():
    assert own_lines(nested(6)) == ["7H"]


@pytest.mark.parametrize("cause", ABSURD)
def test_an_absurd_message_is_refused_but_has_an_envelope(cause):
    raw = ABSURD[cause]()
    assert not read_headers(raw).is_automatic
    for read in (own_lines, read_report):
        with pytest.raises(Unreadable, match=cause):
            read(raw)


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        ("<div>", 5_000, "nested too deeply"),
        ("<br>", 60_000, "too many tags"),
        ("word ", 300_000, "too much text"),
        ("x<br>", 11_000, "too much text"),
    ],
)
def test_absurd_html_is_refused(piece, times, cause):
    with pytest.raises(Unreadable, match=cause):
        from_html(piece * times)
