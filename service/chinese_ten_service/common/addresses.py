"""Mail addresses as people paste them: from a mail program's To line, a chat, or memory."""

import re
import unicodedata
from typing import NamedTuple

from email_validator import EmailNotValidError, validate_email

from chinese_ten.errors import N_, excerpt
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.common.validation import check_length, is_visible, shown_name

MAX_ADDRESS_LIST = 2000

_SAME_MARKS = str.maketrans("\r\t、〈〉《》【】〔〕“”„「」‘’。", '\n ;<><>[][]"""""\'\'.')
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_LABEL = re.compile(r"^ *(?:to|cc|bcc|from|收件[人者]|副本|抄送) *:", re.I | re.M)
_REPEATED_AS_LINK = re.compile(r"(?<=\w)<mailto:[^<>\s]*>(?=>)", re.I)
_AND_BETWEEN = re.compile(r"(?<=[a-z>])[和及跟](?=[a-z0-9._+-]{1,64}@)", re.I)
_PLAIN = r"""[^\s<>()\[\]",;:@]"""
_ADDRESS = rf"(?<!{_PLAIN})(?:mailto:)?{_PLAIN}+@{_PLAIN}+"
# A quoted name is matched as a whole, so that an address or a comma inside it counts for nothing.
_PIECE = re.compile(
    rf"""(?P<quoted>"[^"\n]*"(?=\ *[<\[]))
    | (?:(?P<label>{_ADDRESS})\ *)?[<\[(]\ *(?P<bracketed>{_ADDRESS})\ *[>\])]
    | "?(?P<bare>{_ADDRESS})"?(?:\ *\((?P<comment>[^()@\n]*)\))?""",
    re.I | re.X,
)
_FILLER = re.compile(
    r"^(?:[\s,.|•*–-]|\d[.)](?= |$)|(?:and|or|ۋە)(?= |$)|[&和及跟](?=\s|$))+", re.I
)
_LIKE_AN_ADDRESS = re.compile(r"[@<>]|\w\.[a-z]{2,}\b")


class Contact(NamedTuple):
    address: str
    name: str | None = None


def one_address(text: str) -> str:
    """In the lower-case ASCII form in which we store it."""
    found = read_contacts(text)
    if len(found) != 1:
        raise UserError(N_("Please give one email address."))
    return found[0].address


def read_contacts(pasted: str) -> list[Contact]:
    """Whatever is neither an address nor the name of one is refused by name."""
    text = unicodedata.normalize("NFKC", check_length(pasted, MAX_ADDRESS_LIST))
    text = _LABEL.sub("", _INVISIBLE.sub("", text).translate(_SAME_MARKS))
    text = _AND_BETWEEN.sub(";", _REPEATED_AS_LINK.sub("", text))
    found, position, quoted = [], 0, None
    for piece in _PIECE.finditer(text):
        before, position = text[position : piece.start()], piece.end()
        name = _name_in(before, may_have_comma=piece["bare"] is None)
        if piece["quoted"]:
            _refuse_any([name])
            quoted = piece["quoted"]
            continue
        address = _checked(piece["bracketed"] or piece["bare"])
        if piece["label"] and _checked(piece["label"]) != address:
            raise UserError(N_("“%(text)s” holds two addresses."), text=excerpt(piece[0]))
        found.append(Contact(address, _shown(quoted or name or piece["comment"] or "")))
        quoted = None
    _refuse_any(re.split(r"[;,\n]", text[position:]))
    check_distinct([contact.address for contact in found])
    return found


def check_distinct(addresses: list[str]) -> None:
    for index, one in enumerate(addresses):
        if one in addresses[:index]:
            message = N_("%(address)s is there twice. Each player needs an address of their own.")
            raise UserError(message, address=one)


def _name_in(before: str, *, may_have_comma: bool) -> str:
    """The name that ends a text. Outlook writes "Chen, Mei" before brackets, with no quotes."""
    *strays, name = re.split(r"[;\n]" if may_have_comma else r"[;,\n]", before)
    name = _FILLER.sub("", name)
    is_login = may_have_comma and re.fullmatch(r"\w+\.\w+ *", name)  # As in "mei.chen <…>".
    _refuse_any([*strays, *filter(_LIKE_AN_ADDRESS.search, [] if is_login else name.split(","))])
    return name


def _shown(name: str) -> str | None:
    """Mail programs often repeat the address as the name, and a name is shown to everyone."""
    name = name.strip(" \"':")
    return shown_name(name) if is_visible(name) and "@" not in name else None


def _refuse_any(leftovers: list[str]) -> None:
    for text in leftovers:
        if stray := _FILLER.sub("", text).strip():
            raise _not_an_address(stray)


def _checked(text: str) -> str:
    plain = text.lower().removeprefix("mailto:").strip("'").rstrip(".!?'")
    if not plain.partition("@")[0].isascii():
        message = N_(
            "“%(text)s” has letters other than A to Z before the @, and we cannot mail it."
        )
        raise UserError(message, text=excerpt(text))
    try:
        checked = validate_email(plain, allow_smtputf8=False, test_environment=True).ascii_email
    except EmailNotValidError:
        checked = None
    # "=?" opens an encoded word, which a mail program would decode into another address.
    if not checked or "=?" in checked:
        raise _not_an_address(text)
    return checked


def _not_an_address(text: str) -> UserError:
    return UserError(N_("“%(text)s” is not an email address."), text=excerpt(text))
