"""A line of a reply as cards, phrases that we know, and words that we do not."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from chinese_ten.reading import Named, cannot_be_a_word, card_at, named_by
from chinese_ten_service.mail.inbound.reader.vocabulary import SENSES, Sense

_LONGEST_PHRASE = max(map(len, SENSES))
_LETTER = "a-z\u00c0-\u024f\u0400-\u04ff\u0620-\u06ff"  # Of scripts that put spaces between words.
_WORD = re.compile(rf"[{_LETTER}\d]+(?:['.:/@][{_LETTER}\d]+)*")
_INSIDE_A_WORD = re.compile(rf"(?<=[{_LETTER}])'?[{_LETTER}]")
_SUIT_LETTER_FIRST = re.compile(r"(?P<suit>[shdc])(?P<rank>10|[2-9])(?![a-wyz\d])")
_NUMBER_GOES_ON = re.compile(r"[:./']\w|[哥姐弟妹叔舅姨姑伯嬸婶]")  # A time, a date or an uncle.
_INITIAL_WITH_LOVE = re.compile(r"[ajqk] ❤")
# The points that our mail shows beside a move, and emoticons as QQ and WeChat spell them.
_DECORATION = re.compile(
    r"\[[\u4e00-\u9fff]{1,2}\]|\( ?\+ ?\d+ ?\)|(?:for )?\+?\d+ ?(?:points|pts|分)"
)
_ARTICLE_AND_SUIT = re.compile(r"a [a-z]+")
_CLAUSE_ENDS = ",.;:!?-–—。،؛、…("
_SAME_MARKS = str.maketrans("’‘؟", "''?")
_SAFE = {
    *(Sense.GREETING, Sense.HARMLESS, Sense.PLAY, Sense.CAPTURE, Sense.SIGNATURE),
    *(Sense.PRAISE, Sense.YES, Sense.NAME, Sense.CARD),
}


class Form(Enum):
    """How surely a card's name is one."""

    CLEAR = auto()  # 7H, K♣, 紅心7
    LETTERS = auto()  # QS, which could be initials
    WORD = auto()  # Ah, as, K
    RANK = auto()  # 7, queen


class Token(NamedTuple):
    text: str
    senses: frozenset[Sense]
    start: int = 0
    clause: int = 0
    card: Named | None = None
    form: Form | None = None

    def means(self, *senses: Sense) -> bool:
        return not self.senses.isdisjoint(senses)

    @property
    def is_safe(self) -> bool:
        """Whether it may stand beside a move that is played without asking."""
        return self.means(*_SAFE)


def plain(line: str) -> str:
    """Without width, accents and invisible marks. These go first, as they make normalising slow."""
    kept = "".join(
        char for char in line if unicodedata.category(char) not in ("Cf", "Mn", "Me", "Mc")
    )
    return " ".join(unicodedata.normalize("NFKC", kept).translate(_SAME_MARKS).split())


def tokens_of(line: str, names: Collection[str] = ()) -> list[Token]:
    """`names` are the words of the players' names, in lower case."""
    tokens, is_signature = [], False
    for token in _scan(plain(line), names):
        if is_signature and (token.means(Sense.UNKNOWN) or token.form is Form.RANK):
            token = Token(token.text, frozenset({Sense.SIGNATURE}), token.start, token.clause)
        is_signature = is_signature or token.means(Sense.SIGNATURE)
        tokens.append(token)
    return tokens


def _scan(written: str, names: Collection[str]) -> Iterator[Token]:
    text, at, clause = "".join(char.lower()[0] for char in written), 0, 0
    while at < len(text):
        if decoration := _DECORATION.match(text, at):
            at = decoration.end()
            continue
        found = (_phrase(text, at), _card(text, written, at), _name(text, at, names))
        token = max(filter(None, found), key=lambda one: len(one.text), default=_other(text, at))
        if token:
            yield token._replace(start=at, clause=clause)
        clause += text[at] in _CLAUSE_ENDS and not (token and token.means(Sense.CAPTURE))
        at += len(token.text) if token else 1


def _phrase(text: str, at: int) -> Token | None:
    if text[at] == "x" and at and text[at - 1] != " " and card_at(text, at + 1):  # As in KHxKD.
        return Token("x", SENSES["x"])
    for end in range(min(at + _LONGEST_PHRASE, len(text)), at, -1):
        if text[at:end] in SENSES and not _INSIDE_A_WORD.match(text, end):
            return Token(text[at:end], SENSES[text[at:end]])
    return None


def _card(text: str, written: str, at: int) -> Token | None:
    found = _SUIT_LETTER_FIRST.match(text, at) or card_at(text, at)
    if found is None or _ARTICLE_AND_SUIT.fullmatch(found[0]):
        return None
    card = named_by(found)
    if card.suit is None:
        if _NUMBER_GOES_ON.match(text, found.end()) or (found[0] in ("a", "t") and len(text) > 2):
            return None
        form = Form.WORD if found[0] in "ajkqt" else Form.RANK  # "K" is OK, and "J" a smile.
    elif cannot_be_a_word(found) and not _INITIAL_WITH_LOVE.match(found[0]):
        form = Form.CLEAR
    else:
        is_word = (
            found[0] in ("ah", "as", "ad", "th", "ts") and not written[at : found.end()].isupper()
        )
        form = Form.WORD if is_word and written != found[0] else Form.LETTERS
    return Token(found[0], frozenset({Sense.CARD}), card=card, form=form)


def _name(text: str, at: int, names: Collection[str]) -> Token | None:
    """Not before a colon: that is a line of the chat, copied from our mail."""
    for name in sorted(names, key=len, reverse=True):
        end = at + len(name)
        if text.startswith(name, at) and not _INSIDE_A_WORD.match(text, end):
            return None if text[end : end + 2] == ": " else Token(name, frozenset({Sense.NAME}))
    return None


def _other(text: str, at: int) -> Token | None:
    """An unknown word. Punctuation and emoji are no tokens."""
    word = _WORD.match(text, at)
    if word or text[at].isalnum():
        return Token(word[0] if word else text[at], frozenset({Sense.UNKNOWN}))
    return None
