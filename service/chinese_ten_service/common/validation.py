"""Checking what people type, and the limits on it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from email_validator import EmailNotValidError, validate_email

from chinese_ten.errors import N_, excerpt
from chinese_ten_service.common.errors import UserError

MAX_NAME = 40
MAX_TITLE = 60
MAX_CHAT_LINE = 500
MAX_NOTE = 2000
MAX_ADDRESS_LIST = 2000

# Direction overrides and marks would let a name scramble the text around it.
_DIRECTION_CONTROLS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_ENTRY = re.compile(r'(?:"[^"\n]*"|<[^<>\n]*>|[^,;，；、\n])+')
_NAMED = re.compile(r"(?P<name>[^<>]*)<(?P<address>[^<>]*)>")


class Contact(NamedTuple):
    address: str
    name: str | None = None


def one_line(text: str, limit: int) -> str:
    """The text on one line, without control characters. It may be empty."""
    return check_length(_printable(_not_far_too_long(text, limit)), limit)


def paragraphs(text: str, limit: int) -> str:
    lines = _not_far_too_long(text, limit).splitlines()
    return check_length("\n".join(map(_printable, lines)).strip(), limit)


def name(text: str) -> str:
    if cleaned := one_line(text, MAX_NAME):
        return cleaned
    raise UserError(N_("Please give your name."))


def shown_name(text: str) -> str:
    """A name from a file or a mail program, made fit to show rather than refused."""
    return _printable(text[: 4 * MAX_NAME])[:MAX_NAME] or "?"


def address(text: str) -> str:
    """One mail address, in the lower-case ASCII form in which we store it."""
    found = contacts(text)
    if len(found) != 1:
        raise UserError(N_("Please give one email address."))
    return found[0].address


def contacts(text: str) -> list[Contact]:
    """Addresses as people paste them, with or without names."""
    entries = _ENTRY.findall(check_length(text.replace("\r", "\n"), MAX_ADDRESS_LIST))
    found = [contact for entry in entries for contact in _contacts_in(_printable(entry))]
    check_distinct([contact.address for contact in found])
    return found


def check_distinct(addresses: list[str]) -> None:
    for index, one in enumerate(addresses):
        if one in addresses[:index]:
            message = N_("%(address)s is there twice. Each player needs an address of their own.")
            raise UserError(message, address=one)


def time_zone(text: str | None) -> str | None:
    """The name of a time zone, or None if we do not know it."""
    return text if text in time_zones() else None


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def _contacts_in(entry: str) -> Iterator[Contact]:
    position = 0
    while named := _NAMED.match(entry, position):
        given = named["name"].strip(" \"'")
        # Mail programs often repeat the address as the name, and a name is shown to everyone.
        shown = shown_name(given) if given and "@" not in given else None
        yield Contact(_checked_address(named["address"].strip()), shown)
        position = named.end()
    rest = entry[position:].strip()
    words = rest.split()
    for text in words if all("@" in word for word in words) else [rest]:
        yield Contact(_checked_address(text))


def _checked_address(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).lower().removeprefix("mailto:")
    try:
        checked = validate_email(plain, allow_smtputf8=False, test_environment=True).ascii_email
    except EmailNotValidError:
        checked = None
    # "=?" opens an encoded word, which a mail program would decode into another address.
    if not checked or "=?" in checked:
        raise UserError(N_("“%(text)s” is not an email address."), text=excerpt(text))
    return checked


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
