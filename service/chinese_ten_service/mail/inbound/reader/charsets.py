"""Bytes to text, when the charset's label may be wrong or missing.

General detectors need a paragraph to go on, and a reply may be two characters. Knowing which
words to expect does better.
"""

import codecs
import re
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import NamedTuple

from chinese_ten import vocabulary
from chinese_ten_service.mail.inbound.reader.vocabulary import COMMAND_WORDS, SENSES

_SAMPLE_LENGTH = 4_000
_CONVINCING_SHARE = 0.75
# Fewer may be accented Latin letters that pair up into a Chinese character by chance.
_CONVINCING_LENGTH = 3

# Clients label with the old, small charset and write in its superset.
_SUPERSETS = {
    **dict.fromkeys(("gb2312", "gbk", "x-gbk"), "gb18030"),
    **dict.fromkeys(("big5", "x-big5", "x-x-big5", "cn-big5"), "cp950"),
    "iso8859-1": "cp1252",
}
_GUESSES = ("utf-8", "gb18030", "cp950")
# Python has these as codecs, but no mail is written in them, and some are very slow.
_NOT_CHARSETS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
# Punctuation and the first level of characters, which is nearly all of everyday writing.
_EVERYDAY_RANGES = (
    ("gb2312", b"\xa1\xa1", b"\xa1\xbf"),
    ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
    ("big5", b"\xa4\x40", b"\xc6\x7e"),
)
_EVERYDAY_SIGNS = re.compile("[\u0600-\u06ff\u2660-\u2667\uff01-\uff5e×]")
_SURROGATES = re.compile("[\ud800-\udfff]")
_KNOWN_WORDS = [
    word
    for word in chain(
        *map(str.split, vocabulary.SUIT_WORDS.values()),
        *COMMAND_WORDS.values(),
        vocabulary.PLAY_WORDS,
        vocabulary.CAPTURE_WORDS,
        SENSES,
    )
    if not word.isascii() and word.isalpha()
]


class _Guess(NamedTuple):
    """One way to read the bytes. The fields are in order of weight: the greatest guess is best."""

    everyday_share: float
    has_long_word: bool
    is_labelled: bool
    has_word: bool
    length: int
    codec: str


def decode(data: bytes, label: str = "") -> str:
    """The most believable reading of the bytes. Never raises."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    codec = _choose(data, _codec(label))
    return _SURROGATES.sub("\ufffd", data.decode(codec, "replace")).removeprefix("\ufeff")


def _choose(data: bytes, labelled: str) -> str:
    fits_label = _fits(data, labelled)
    if data.isascii():
        # ISO-2022, HZ and UTF-7 are written in seven bits too.
        return labelled if fits_label else "ascii"
    best = max(_guess(data, codec, labelled) for codec in _GUESSES)
    if _fits(data, "utf-8"):
        # Valid UTF-8 is seldom an accident, but 说 and 状态 in GBK are two such accidents.
        return best.codec if best.everyday_share == 1 and best.has_word else "utf-8"
    if labelled in _GUESSES or _overrules(best, labelled if fits_label else ""):
        return best.codec
    return labelled if fits_label else "cp1252"


def _overrules(guess: _Guess, labelled: str) -> bool:
    if guess.everyday_share < _CONVINCING_SHARE:
        return False
    # Latin-1 is what software says when it does not know.
    if labelled in ("", "cp1252"):
        return guess.has_word or guess.length >= _CONVINCING_LENGTH
    return guess.has_long_word


def _guess(data: bytes, codec: str, labelled: str) -> _Guess:
    text = data.decode(codec, "replace")
    sample = re.sub(r"[\x00-\x7f]+", "", text)[:_SAMPLE_LENGTH]
    everyday = sum(c in _everyday_chinese() or bool(_EVERYDAY_SIGNS.match(c)) for c in sample)
    longest_word = max((len(word) for word in _KNOWN_WORDS if word in sample), default=0)
    return _Guess(
        everyday_share=everyday / max(len(sample), 1),
        has_long_word=longest_word > 1,
        is_labelled=codec == labelled,
        has_word=longest_word > 0,
        length=len(sample),
        codec=codec,
    )


@cache
def _everyday_chinese() -> frozenset[str]:
    return frozenset(
        code.to_bytes(2).decode(codec, "ignore")
        for codec, first, last in _EVERYDAY_RANGES
        for code in range(int.from_bytes(first), int.from_bytes(last) + 1)
    )


def _codec(label: str) -> str:
    with suppress(LookupError, ValueError):
        label = codecs.lookup(label).name
    return "" if label in _NOT_CHARSETS else _SUPERSETS.get(label, label)


def _fits(data: bytes, codec: str) -> bool:
    try:
        # Python does not look at the codec when there is nothing to decode.
        (data or b" ").decode(codec)
    except (LookupError, ValueError):
        return False
    return True
