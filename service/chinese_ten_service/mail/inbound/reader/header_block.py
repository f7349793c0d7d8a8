"""The header block of a message, read without ever raising."""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from email.parser import BytesHeaderParser
from email.utils import getaddresses

from chinese_ten_service.mail.inbound.reader.charsets import decode
from chinese_ten_service.mail.inbound.reader.limits import MAX_HEADER_BLOCK_BYTES, MAX_HEADER_LENGTH
from chinese_ten_service.mail.inbound.reader.mime import from_first_header

_BLANK_LINE = re.compile(rb"\n\r?\n")
_MESSAGE_ID = re.compile(r"<[^<>]+>")


class HeaderBlock:
    """Header values by lower-case name, unfolded."""

    def __init__(self, raw: bytes) -> None:
        block = _BLANK_LINE.split(from_first_header(raw[:MAX_HEADER_BLOCK_BYTES]), maxsplit=1)[0]
        self._values: dict[str, list[bytes]] = {}
        for name, value in BytesHeaderParser().parsebytes(block).raw_items():
            data = value.encode("ascii", "surrogateescape").replace(b"\0", b"")
            self._values.setdefault(name.lower(), []).append(b" ".join(data.split()))

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def values(self, name: str) -> list[str]:
        return [data.decode("utf-8", "replace") for data in self._values.get(name, [])]

    def keywords(self, name: str) -> set[str]:
        """The first word of each value in lower case, without parameters or comments."""
        return {re.split(r"[ ;(]", value.lower(), maxsplit=1)[0] for value in self.values(name)}

    def text(self, name: str) -> str:
        """The first value as its writer saw it, from encoded words or raw bytes."""
        data = self._values.get(name, [b""])[0][:MAX_HEADER_LENGTH]
        return " ".join(_decode_words(data).replace("\0", "").split())

    def addresses(self, name: str) -> list[str]:
        found = (address for value in self.values(name) for address in _addresses(value))
        return [address.lower() for address in found if "@" in address]

    def message_ids(self, name: str) -> list[str]:
        # Some clients fold a long id in the middle.
        value = "".join(self.values(name)).replace(" ", "")
        return _MESSAGE_ID.findall(value) or ([f"<{value}>"] if "@" in value else [])


def _decode_words(data: bytes) -> str:
    try:
        # Latin-1 carries raw bytes through unchanged.
        words = decode_header(data.decode("latin-1"))
    except (HeaderParseError, ValueError):
        return decode(data)
    return "".join(
        decode(word.encode("latin-1") if isinstance(word, str) else word, charset or "")
        for word, charset in words
    )


def _addresses(value: str) -> list[str]:
    try:
        return [address for _, address in getaddresses([value[:MAX_HEADER_LENGTH]])]
    except RecursionError:  # Comments and groups nest.
        return []
