"""What every transport takes, and does."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from chinese_ten_service.mail.outbound.mime import encoded_words, to_bytes


class Mail(NamedTuple):
    id: str  # Of its row in the outbox.
    subject: str
    headers: Mapping[str, str]  # All the others, in ASCII.
    text: str
    html: str
    bounces: int = 0

    @property
    def to(self) -> str:
        return self.headers["To"]

    @property
    def raw(self) -> bytes:
        headers = {**self.headers, "Subject": encoded_words(self.subject)}
        return to_bytes(headers, self.text, self.html)


class Transport(Protocol):
    def send(self, mail: Mail) -> None:
        """Raises a `SendFailure` if the mail was not taken."""

    def close(self) -> None: ...
