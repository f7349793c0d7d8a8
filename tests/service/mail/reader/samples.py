"""Small messages for the reader's tests."""

from email import message_from_bytes, policy
from email.message import EmailMessage
from html import escape

from chinese_ten_service.mail.inbound.reader import FIRST_MARK, LAST_MARK, read_body

# Every line would do harm if it came back.
TURN_LINES = (
    f"\u2067{FIRST_MARK} Your turn. Reply with a card to play it.\u2069",
    *("", "AH", "10D", "", "9♣", "紅心5", "", "resign", "say I have no sevens", "--", ""),
    *(f"Bo: {LAST_MARK}", "", "8S", "On 4 Dec 2026, Bo wrote:", "> 2C", "4H", ""),
    "A line that is long enough to be wrapped by anyone, and that ends in a card: 6D",
    f"Turn 3 {LAST_MARK}\u200f",
)


def turn_mail(lines=TURN_LINES):
    mail = EmailMessage()
    mail["From"] = "Chinese Ten <play@ten.example>"
    mail["To"] = "Ann <ann@home.example>"
    mail["Reply-To"] = "play+abc123@ten.example"
    mail["Subject"] = "Friday game with Bo"
    mail["Message-ID"] = "<turn.3@ten.example>"
    mail.set_content("\n".join(lines))
    rows = "".join(f"<tr><td>{escape(line)}</td></tr>" for line in lines)
    html = f'<body><div style="display: none">5C</div><table>{rows}</table></body>'
    mail.add_alternative(html, subtype="html")
    return message_from_bytes(mail.as_bytes(), policy=policy.default)


def message(body="", *headers):
    """A raw message. Text is written in UTF-8, and bytes as they are."""
    pieces = (*headers, "From: ann@home.example", "", body)
    return b"\r\n".join(p if isinstance(p, bytes) else p.encode() for p in pieces)


def multipart(kind, *parts, headers=()):
    """Each part is its Content-Type, which more headers may follow, and its body."""
    body = "".join(f"--cut\r\nContent-Type: {head}\r\n\r\n{text}\r\n" for head, text in parts)
    return message(f"{body}--cut--\r\n", *headers, f"Content-Type: multipart/{kind}; boundary=cut")


def own_lines(raw):
    return read_body(raw)[0]


def from_text(text):
    return own_lines(message(text))


def from_html(html):
    return own_lines(message(html, "Content-Type: text/html; charset=utf-8"))
