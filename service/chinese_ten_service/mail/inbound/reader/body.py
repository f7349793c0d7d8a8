"""Finding the text among the parts of a reply."""

import re

from chinese_ten_service.mail.inbound.reader import charsets, mime
from chinese_ten_service.mail.inbound.reader.limits import (
    MAX_TEXT_BYTES,
    MAX_TEXT_LINES,
    Unreadable,
)
from chinese_ten_service.mail.inbound.reader.markup import html_lines
from chinese_ten_service.mail.inbound.reader.mime import Part
from chinese_ten_service.mail.inbound.reader.plain import plain_lines, unflow, unwrap
from chinese_ten_service.mail.inbound.reader.quotes import without_quotes

_EMBEDDED_PICTURE = re.compile(rb";base64,[A-Za-z0-9+/=\r\n]+")
_TOO_MUCH_TEXT = "The message has too much text."


def own_lines(raw: bytes) -> list[str]:
    """The lines that the player wrote, without blank ones, quotes or signature.

    Raises `Unreadable`.
    """
    message = mime.parse(raw)
    # HTML comes first because a client derives the plain text from it, and badly: it wraps
    # sentences, runs lines together, and writes "?" for a suit symbol.
    parts = _text_parts(message, "text/html")
    lines = _lines(parts)
    if not any(lines):
        parts = _text_parts(message, "text/plain")
        lines = _lines(parts)
    own = without_quotes(lines)
    if all(map(_may_be_wrapped, parts)):
        own = unwrap(own)
    return [line for line in own if line]


def part_lines(part: Part, content: bytes) -> list[str]:
    """The lines of a text part with this content."""
    text = charsets.decode(content, part.parameter("charset"))
    if part.get_content_type() == "text/html":
        return html_lines(text)
    if _is_flowed(part):
        return list(unflow(plain_lines(text), delete_space=part.parameter("delsp") == "yes"))
    return plain_lines(text)


def _text_parts(part: Part, preferred: str) -> list[Part]:
    """The parts that a client shows as the body. Apple Mail splits it around each picture."""
    kind = part.get_content_type()
    if part.depth and part.get_content_disposition() == "attachment":
        return []
    if kind in ("text/plain", "text/html"):
        return [] if part.depth and part.parameter("name") else [part]
    found = [parts for child in part.children if (parts := _text_parts(child, preferred))]
    if kind == "multipart/alternative":
        return max(found, key=lambda parts: parts[0].get_content_type() == preferred, default=[])
    return [text for parts in found for text in parts]


def _lines(parts: list[Part]) -> list[str]:
    contents = [_EMBEDDED_PICTURE.sub(b"", part.content) for part in parts]
    if sum(map(len, contents)) > MAX_TEXT_BYTES:
        raise Unreadable(_TOO_MUCH_TEXT)
    lines = [line for each in map(part_lines, parts, contents) for line in (*each, "")]
    if len(lines) > MAX_TEXT_LINES:
        raise Unreadable(_TOO_MUCH_TEXT)
    return lines


def _is_flowed(part: Part) -> bool:
    return part.parameter("format") == "flowed"


def _may_be_wrapped(part: Part) -> bool:
    return part.get_content_type() == "text/plain" and not _is_flowed(part)
