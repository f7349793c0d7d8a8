"""The standard MIME parser, stopped as soon as a message goes over a limit."""

from email.feedparser import BytesFeedParser
from email.message import Message
from itertools import count

from chinese_ten_service.mail.inbound.reader import limits
from chinese_ten_service.mail.inbound.reader.limits import Unreadable

_CHUNK_BYTES = 64 * 1024
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class Part(Message):
    """A MIME part that watches its own size while the parser fills it."""

    depth = 0

    def attach(self, payload: Message | str) -> None:
        if self.depth >= limits.MAX_MIME_DEPTH:
            raise Unreadable("The parts of the message are nested too deeply.")
        assert isinstance(payload, Part)
        payload.depth = self.depth + 1
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        if len(self) >= limits.MAX_HEADERS_PER_PART:
            raise Unreadable("The message has too many headers.")
        super().set_raw(name, value[: limits.MAX_MIME_HEADER_LENGTH].strip())

    def get_content_type(self) -> str:
        """The type, with ``message/`` renamed ``enclosed/`` so that the parser stays out.

        What an enclosed message holds must never pass for a part of the outer one.
        """
        kind, _, subtype = super().get_content_type().partition("/")
        return f"{'enclosed' if kind == 'message' else kind}/{subtype}"

    @property
    def children(self) -> list["Part"]:
        payload = self.get_payload() if self.is_multipart() else []
        return [part for part in payload if isinstance(part, Part)]

    @property
    def content(self) -> bytes:
        """The body with its transfer encoding undone."""
        payload = self.get_payload(decode=True)
        return payload if isinstance(payload, bytes) else b""

    def parameter(self, name: str) -> str:
        """A parameter of Content-Type in lower case, or "" if it is missing or broken."""
        try:
            value = self.get_param(name, "")
        except (TypeError, ValueError):
            return ""
        return (value if isinstance(value, str) else value[-1]).lower()


def parse(raw: bytes) -> Part:
    """The message as a tree of parts. Raises `Unreadable`."""
    _check_size(raw)
    made = count()

    def new_part() -> Part:
        if next(made) > limits.MAX_MIME_PARTS:
            raise Unreadable("The message has too many parts.")
        return Part()

    parser = BytesFeedParser(new_part)
    raw = from_first_header(raw)
    try:
        for start in range(0, len(raw), _CHUNK_BYTES):
            parser.feed(raw[start : start + _CHUNK_BYTES])
        return parser.close()
    except (TypeError, ValueError) as error:  # From malformed RFC 2231 parameters.
        raise Unreadable("The structure of the message is broken.") from error


def from_first_header(raw: bytes) -> bytes:
    """The message without what an editor may put at the start of a saved mail."""
    return raw.removeprefix(_BYTE_ORDER_MARK).lstrip()


def _check_size(raw: bytes) -> None:
    if len(raw) > limits.MAX_MESSAGE_BYTES:
        megabytes = limits.MAX_MESSAGE_BYTES // limits.MEGABYTE
        raise Unreadable(f"The message is larger than {megabytes} MB.")
    if raw.count(b"\n") + raw.count(b"\r") - raw.count(b"\r\n") > limits.MAX_MESSAGE_LINES:
        raise Unreadable("The message has too many lines.")
