"""Checking what people type, and the limits on it."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from chinese_ten.errors import N_, excerpt
from chinese_ten_service.common.errors import UserError

MAX_NAME = 40
MAX_TITLE = 60
MAX_CHAT_LINE = 500
MAX_NOTE = 2000

# Direction overrides and marks would let a name scramble the text around it.
_DIRECTION_CONTROLS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
# These count as letters or symbols, and still show nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def one_line(text: str, limit: int) -> str:
    """The text on one line, without control characters. It may be empty."""
    return check_length(_printable(_not_far_too_long(text, limit)), limit)


def paragraphs(text: str, limit: int) -> str:
    lines = _not_far_too_long(text, limit).splitlines()
    return check_length("\n".join(map(_printable, lines)).strip(), limit)


def name(text: str) -> str:
    if is_visible(cleaned := one_line(text, MAX_NAME)):
        return cleaned
    raise UserError(N_("Please give your name."))


def is_visible(text: str) -> bool:
    return any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANKS for char in text)


def shown_name(text: str) -> str:
    """A name from a file or a mail program, made fit to show rather than refused."""
    shown = _printable(text[: 4 * MAX_NAME])[:MAX_NAME]
    return shown if is_visible(shown) else "?"


def time_zone(text: str | None) -> str | None:
    """The name of a time zone, or None if we do not know it."""
    return text if text in time_zones() else None


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def _not_far_too_long(text: str, limit: int) -> str:
    """Normalising a run of combining marks takes quadratic time, so refuse a long text first."""
    visible = "".join(text.split())
    if len(visible) > 3 * limit:  # Normalising joins at most three characters into one.
        check_length(text, limit)
    return text


def _printable(text: str) -> str:
    text = _DIRECTION_CONTROLS.sub("", unicodedata.normalize("NFC", text))
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(kept).split())


def check_length(text: str, limit: int) -> str:
    if len(text) > limit:
        message = N_("“%(text)s” is too long: the limit is %(limit)s characters.")
        raise UserError(message, text=excerpt(text), limit=limit)
    return text
