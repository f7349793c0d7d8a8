"""Finding the text among the parts of a reply."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from chinese_ten_service.mail.inbound.reader import charsets, mime
from chinese_ten_service.mail.inbound.reader.limits import (
    MAX_TEXT_BYTES,
    MAX_TEXT_LINES,
    Sealed,
    Unreadable,
)
from chinese_ten_service.mail.inbound.reader.markup import html_lines
from chinese_ten_service.mail.inbound.reader.mime import Part
from chinese_ten_service.mail.inbound.reader.plain import plain_lines, unflow, unwrap
from chinese_ten_service.mail.inbound.reader.quotes import without_quotes

_EMBEDDED_PICTURE = re.compile(rb";base64,[A-Za-z0-9+/=\r\n]+")
_SEALED_TYPES = ("application/pkcs7-mime", "application/x-pkcs7-mime", "multipart/encrypted")
_PGP_ARMOUR = re.compile(r"-----((?:BEGIN|END) PGP SIGN(?:ED MESSAGE|ATURE))-----")
_OUTLOOK_REACTION = re.compile(
    r"(?:\[(?P<name>\w+)\]|(?P<emoji>[^\w\s]+))?.{0,100}"
    r"(?:reacted to your message|[对對][你您]的[邮郵訊].{0,4}(?:回应|回應|反应|反應))[:：]?"
)
_SEALED = "The text of the message is sealed."
_TOO_MUCH_TEXT = "The message has too much text."


def read_body(raw: bytes) -> tuple[list[str], str | None]:
    """The player's own lines, and the emoji if the mail is only a reaction. Raises `Unreadable`."""
    message = mime.parse(raw)
    lines = _own_lines(message)
    return lines, _reaction(message, lines)


def _own_lines(message: Part) -> list[str]:
    """Without blank ones, quotes or signature."""
    if any(part.get_content_type() in _SEALED_TYPES for part in (message, *message.children[:1])):
        raise Sealed(_SEALED)
    # HTML comes first because a client derives the plain text from it, and badly: it wraps
    # sentences, runs lines together, and writes "?" for a suit symbol.
    parts = _text_parts(message, "text/html")
    lines = _lines(parts)
    if not any(lines):
        parts = _text_parts(message, "text/plain")
        lines = _lines(parts)
    own = without_quotes(_without_pgp_armour(lines))
    if all(map(_may_be_wrapped, parts)):
        own = unwrap(own)
    return [line for line in own if line]


def _reaction(message: Part, lines: list[str]) -> str | None:
    for part in (message, *message.children, *(c for p in message.children for c in p.children)):
        if part.get_content_type() == "text/vnd.google.email-reaction+json":
            with suppress(ValueError, LookupError, TypeError):
                return str(json.loads(part.content[:200])["emoji"])
        if part.get_content_disposition() == "reaction":  # RFC 9078
            return part.content[:200].decode(errors="replace").strip()
    if lines and (found := _OUTLOOK_REACTION.fullmatch(lines[0][:200])):
        return "👍" if found["name"] == "like" else found["emoji"] or ""
    return None


def _without_pgp_armour(lines: list[str]) -> Iterator[str]:
    """The text inside an inline signature, whose first line would pass for the start of a quote."""
    is_signed = in_signature = False
    for line in lines:
        if line.strip() == "-----BEGIN PGP MESSAGE-----":
            raise Sealed(_SEALED)
        if armour := _PGP_ARMOUR.fullmatch(line.strip()):
            is_signed, in_signature = (
                armour[1] == "BEGIN PGP SIGNED MESSAGE",
                armour[1] == "BEGIN PGP SIGNATURE",
            )
        elif not in_signature and not (is_signed and line.startswith("Hash: ")):
            yield line.removeprefix("- ") if is_signed else line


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
