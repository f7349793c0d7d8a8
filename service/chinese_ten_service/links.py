"""Signed tokens, and the links that carry them.

A token is a random key from the database followed by a signature over that key and one purpose.
It holds only lower-case letters and digits, so it survives mail programs that change its case
or trim punctuation from links. Old mail depends on this format: it must never change.
"""

import base64
import hmac
import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from chinese_ten_service.settings import Settings

KEY_LENGTH = 16
CODE_LENGTH = 8
SIGNATURE_LENGTH = 20  # 100 bits
POSITION_LENGTH = 4  # It takes the place of part of a signature, as an address has no more room.
_TOKEN = re.compile(r"(?<![a-z0-9])[a-z0-9]{36,39}(?![a-z0-9])")


class Purpose(StrEnum):
    """What a token is signed for. Where it has a link, this is the link's path too."""

    SEAT = "play"
    INVITATION = "invitation"
    JOIN = "join"
    CLAIM = "claim"
    CLUB = "club"
    MAGIC_LINK = "confirm"
    WATCH = "watch"
    UNSUBSCRIBE = "unsubscribe"
    BLOCK = "block"
    REPLY = "reply"
    REPLY_AT_POSITION = "reply-at"
    REPLY_TO_QUESTION = "reply-to-question"
    INVITATION_REPLY = "invitation-reply"
    CLUB_REPLY = "club-reply"
    MESSAGE = "message"
    PROBE = "probe"


_WITH_SUFFIX = (Purpose.REPLY_AT_POSITION, Purpose.REPLY_TO_QUESTION)


class ReplyToken(NamedTuple):
    """A seat's link key and a `seq`, or the key of an invitation or a member and None."""

    key: str
    seq: int | None
    position: str | None = None  # Tokens in old mail have none.
    question: str | None = None  # In its place, how the id of a mail that asks for a yes begins.
    is_for_club: bool = False


class Links:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._secrets = (settings.secret_key, *settings.secret_key_fallbacks)

    def token(self, purpose: Purpose, key: str) -> str:
        return key + _signature(self._secrets[0], purpose, key)

    def key(self, purpose: Purpose, token: str) -> str | None:
        """The key inside a token, if we signed it for this purpose."""
        token = token.lower()
        if not _TOKEN.fullmatch(token):
            return None
        length = _signature_length(purpose)
        key, signature = token[:-length], token[-length:]
        expected = (_signature(secret, purpose, key) for secret in self._secrets)
        return key if any(hmac.compare_digest(signature, one) for one in expected) else None

    def url(self, purpose: Purpose, key: str) -> str:
        return self.page(f"/{purpose}/{self.token(purpose, key)}")

    def code(self, key: str) -> str:
        """What can be typed in place of opening a magic link."""
        return _code(self._secrets[0], key)

    def is_code(self, key: str, digits: str) -> bool:
        return any(hmac.compare_digest(digits, _code(secret, key)) for secret in self._secrets)

    def page(self, path: str) -> str:
        return self._settings.base_url + path

    def reply_token(self, reply: ReplyToken) -> str:
        if reply.seq is None:
            purpose = Purpose.CLUB_REPLY if reply.is_for_club else Purpose.INVITATION_REPLY
            return self.token(purpose, reply.key)
        if reply.question:
            return self.token(Purpose.REPLY_TO_QUESTION, f"{reply.key}{reply.seq}{reply.question}")
        purpose = Purpose.REPLY_AT_POSITION if reply.position else Purpose.REPLY
        return self.token(purpose, f"{reply.key}{reply.seq}{reply.position or ''}")

    def find_reply_token(self, text: str) -> ReplyToken | None:
        for purpose in _WITH_SUFFIX:
            for key in self.keys_in(purpose, text):
                seq, suffix = key[KEY_LENGTH:-POSITION_LENGTH], key[-POSITION_LENGTH:]
                found = (suffix, None) if purpose is Purpose.REPLY_AT_POSITION else (None, suffix)
                return ReplyToken(key[:KEY_LENGTH], int(seq), *found)
        for key in self.keys_in(Purpose.REPLY, text):
            return ReplyToken(key[:KEY_LENGTH], int(key[KEY_LENGTH:]))
        for key in self.keys_in(Purpose.INVITATION_REPLY, text):
            return ReplyToken(key, None)
        for key in self.keys_in(Purpose.CLUB_REPLY, text):
            return ReplyToken(key, None, is_for_club=True)
        return None

    def keys_in(self, purpose: Purpose, text: str) -> Iterator[str]:
        """The keys of all tokens in a text that were signed for this purpose."""
        return filter(None, (self.key(purpose, token) for token in _TOKEN.findall(text.lower())))


def without_tokens(text: str) -> str:
    """The text with anything that looks like a token blanked out, for logs."""
    return re.sub(r"(?i)[a-z2-7]{16}[a-z0-9]{20,}", "[token]", text)


def _signature(secret: str, purpose: Purpose, key: str) -> str:
    digest = hmac.digest(secret.encode(), f"{purpose}:{key}".encode(), "sha256")
    return base64.b32encode(digest[:15]).decode().lower()[: _signature_length(purpose)]


def _code(secret: str, key: str) -> str:
    digest = hmac.digest(secret.encode(), f"code:{key}".encode(), "sha256")
    return f"{int.from_bytes(digest) % 10**CODE_LENGTH:0{CODE_LENGTH}}"


def _signature_length(purpose: Purpose) -> int:
    return SIGNATURE_LENGTH - (POSITION_LENGTH if purpose in _WITH_SUFFIX else 0)
