"""Moves as people write them: ``7h.``, ``♥7``, ``seven of hearts takes 3S``, ``紅心7吃黑桃3``.

Reading is in two steps. `parse_written_move` needs no game and says whether a line is a move.
`resolve` matches that against a seat's view, so an error can tell nothing that the seat
does not know.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from chinese_ten import vocabulary
from chinese_ten.cards import SUITS, Card, rank, suit
from chinese_ten.errors import AmbiguousMove, IllegalMove, UnreadableMove
from chinese_ten.moves import Move, check_capture
from chinese_ten.views import View

MAX_MOVE_LENGTH = 200


class Named(NamedTuple):
    """A card as the player named it, perhaps by its rank alone."""

    rank: str
    suit: str | None

    def __str__(self) -> str:
        return self.rank + (self.suit or "")

    def among(self, cards: Iterable[Card]) -> list[Card]:
        return [c for c in cards if rank(c) == self.rank and self.suit in (None, suit(c))]


class ParsedMove(NamedTuple):
    """A line that reads as a move. It is doubtful if it could be initials or a word."""

    card: Named
    captured: tuple[Named, ...]
    doubtful: bool


def _by_word(words: Mapping[str, str]) -> dict[str, str]:
    return {word: code for code, spelled in words.items() for word in spelled.split()}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_RANKS = _by_word(vocabulary.RANK_WORDS)
_SUIT_NAMES = _by_word(vocabulary.SUIT_WORDS)
_SUITS = _SUIT_NAMES | {code.lower(): code for code in SUITS}
_RANK = f"(?P<rank>{_any_of(_RANKS)})"
# A card's name stops at the end of a word, or at the x of "7hx3s".
_END = r"(?![a-wyz])(?!(?<=\d)\d)"
_CARD_FORMS = tuple(
    re.compile(f"(?:the )?{form}{_END}")
    for form in (
        f"(?P<suit>{_any_of(_SUIT_NAMES)}) ?{_RANK}",
        # In "7 ♠3" the suit belongs to the three.
        rf"{_RANK}(?: of | (?![^\x00-\x7f]+[\dajqk])|)(?P<suit>{_any_of(_SUITS)})",
        _RANK,
    )
)
_PLAY = re.compile(f"(?:{_any_of(vocabulary.PLAY_WORDS)}):? ?")
_CAPTURE = _any_of(vocabulary.CAPTURE_WORDS)
_GAP = re.compile(f" ?(?:(?:{_any_of(vocabulary.JOINING_WORDS)}) ?)?(?P<verb>{_CAPTURE})? ?")


def read_move(text: str, view: View) -> Move:
    """The legal move that a player's text means.

    A bare card takes the most valuable card that it can, and the oldest of equals.
    Raises `UnreadableMove`, `AmbiguousMove` or `IllegalMove`.
    """
    parsed = parse_written_move(text)
    if parsed is None:
        raise UnreadableMove("unreadable")
    return resolve(parsed, view)


def parse_written_move(line: str) -> ParsedMove | None:
    """What the line asks for, or None unless the whole line is a move."""
    if len(line) > MAX_MOVE_LENGTH:
        return None
    text = _plain(line)
    verb = _PLAY.match(text)
    position, clear, cards = verb.end() if verb else 0, bool(verb), []
    while found := card_at(text, position):
        cards.append(named_by(found))
        clear = clear or cannot_be_a_word(found)
        if found.end() == len(text):
            return ParsedMove(cards[0], tuple(cards[1:]), doubtful=not clear)
        gap = _GAP.match(text, found.end())
        assert gap is not None  # Every part of the pattern is optional.
        position, clear = gap.end(), clear or bool(gap["verb"])
    return None


def resolve(parsed: ParsedMove, view: View) -> Move:
    """The legal move that a parsed move means for this seat."""
    if not view.playable:
        raise IllegalMove("no_turn" if view.turn is None else "not_your_turn")
    card = _only(parsed.card.among(view.playable))
    if card is None and view.flipped:
        raise IllegalMove("not_flipped", card=str(parsed.card), flipped=view.flipped)
    if card is None:
        raise IllegalMove("not_in_hand", card=str(parsed.card))
    if not parsed.captured:
        return view.best_capture(card)
    move = Move(card, tuple(_target(named, view.layout) for named in parsed.captured))
    check_capture(move, view.layout)
    return Move(card, tuple(sorted(move.captured, key=view.layout.index)))


def _plain(line: str) -> str:
    """The line in lower case, without width, emoji and direction marks, or a full stop."""
    text = unicodedata.normalize("NFKC", line).lower()
    text = "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Mn"))
    return " ".join(text.split()).rstrip(".!。 ")


def card_at(text: str, position: int) -> re.Match[str] | None:
    """The name of a card that starts here, in a text in lower case."""
    return next(filter(None, (form.match(text, position) for form in _CARD_FORMS)), None)


def named_by(card: re.Match[str]) -> Named:
    return Named(_RANKS[card["rank"]], _SUITS.get(card.groupdict().get("suit", "")))


def cannot_be_a_word(card: re.Match[str]) -> bool:
    written_suit = card.groupdict().get("suit")
    return written_suit is not None and (written_suit in _SUIT_NAMES or card["rank"].isdigit())


def _only(cards: Sequence[Card]) -> Card | None:
    if len(cards) > 1:
        raise AmbiguousMove("which_card", cards=", ".join(cards))
    return cards[0] if cards else None


def _target(named: Named, layout: Sequence[Card]) -> Card:
    if named.suit:
        return str(named)
    card = _only(named.among(layout))
    if card is None:
        raise IllegalMove("not_in_layout", card=str(named))
    return card
