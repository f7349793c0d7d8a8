"""The bytes of a two-part mail.

They are put together here because the standard library's default policy turns long
List-Unsubscribe and References headers into encoded words, and decodes encoded words that it
finds in a player's name.
"""

import base64
import binascii
from collections.abc import Mapping
from email.header import Header

# Neither quoted-printable nor base64 can hold "=_", so this cannot occur inside a part.
_BOUNDARY = "=_chinese-ten"


def encoded_words(text: str) -> str:
    """Free text as a header's value, which will read back as exactly that text."""
    if text.isascii() and text.isprintable() and "=?" not in text:
        return text
    return Header(text, "utf-8", header_name="Subject").encode(linesep="\r\n")


def to_bytes(headers: Mapping[str, str], text: str, html: str) -> bytes:
    lines = [f"{name}: {value}" for name, value in headers.items()]
    lines += [
        "MIME-Version: 1.0",
        f'Content-Type: multipart/alternative; boundary="{_BOUNDARY}"',
        "",
    ]
    lines += [*_part("plain", text), *_part("html", html), f"--{_BOUNDARY}--", ""]
    return "\r\n".join(lines).encode("ascii")


def _part(subtype: str, content: str) -> list[str]:
    # Chinese and Uyghur take three times their size in quoted-printable.
    data = content.replace("\n", "\r\n").encode()
    quoted = binascii.b2a_qp(data + b"\r\n")
    if len(quoted) <= 1.4 * len(data):
        encoding, body = "quoted-printable", quoted
    else:
        encoding, body = "base64", base64.encodebytes(data)
    return [
        f"--{_BOUNDARY}",
        f'Content-Type: text/{subtype}; charset="utf-8"',
        f"Content-Transfer-Encoding: {encoding}",
        "",
        *body.decode("ascii").splitlines(),
    ]
