"""One deal: from a shuffled deck to the last capture."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from chinese_ten.cards import DECK, PARTNERS, Card
from chinese_ten.errors import GameError, IllegalMove, excerpt
from chinese_ten.moves import Move, check_capture
from chinese_ten.rules import Scoring
from chinese_ten.turns import is_flip, turn_number

MOVES_PER_DEAL = 48
_LAYOUT_START, _STOCK_START = 24, 28
_ALL_CARDS = frozenset(DECK)


@dataclass(frozen=True, slots=True)
class Deal:
    """The true state of a deal, hidden cards included. Players get a `View` instead."""

    dealer: int
    deck: tuple[Card, ...]
    salt: str | None
    moves: tuple[Move, ...]
    hands: tuple[tuple[Card, ...], ...]
    layout: tuple[Card, ...]
    piles: tuple[tuple[Card, ...], ...]

    @classmethod
    def start(cls, players: int, dealer: int, deck: Sequence[Card], salt: str | None) -> "Deal":
        _check_deck(deck)
        cards = tuple(deck)
        hands = tuple(
            cards[(seat - dealer - 1) % players : _LAYOUT_START : players]
            for seat in range(players)
        )
        layout = cards[_LAYOUT_START:_STOCK_START]
        piles: list[tuple[Card, ...]] = [()] * players
        if PARTNERS[layout[0]] == set(layout[1:]):
            piles[dealer], layout = layout, ()
        return cls(dealer, cards, salt, (), hands, layout, tuple(piles))

    @property
    def is_over(self) -> bool:
        return len(self.moves) == MOVES_PER_DEAL

    @property
    def opening(self) -> tuple[Card, ...]:
        """The four cards that were dealt face up."""
        return self.deck[_LAYOUT_START:_STOCK_START]

    @property
    def flipped(self) -> Card | None:
        """The stock card that is face up and has yet to be laid."""
        laid = len(self.moves)
        return self.deck[_STOCK_START + laid // 2] if is_flip(laid) else None

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards still face down, top first."""
        return self.deck[_STOCK_START + (len(self.moves) + 1) // 2 :]

    @property
    def commitment(self) -> str | None:
        """A hash that fixes the deck without showing it. A deal with no salt has none."""
        if self.salt is None:
            return None
        return hashlib.sha256(f"{self.salt}:{' '.join(self.deck)}".encode()).hexdigest()

    def mover(self, index: int) -> int:
        """The seat that lays the card with this index, counted from 0."""
        return (self.dealer + turn_number(index)) % len(self.hands)

    def after(self, moves: Iterable[Move]) -> "Deal":
        """The deal after these moves, each checked against the rules."""
        played, layout = list(self.moves), list(self.layout)
        hands, piles = [list(hand) for hand in self.hands], list(self.piles)
        for move in moves:
            seat = self.mover(len(played))
            self._draw(move.card, len(played), hands[seat])
            check_capture(move, layout)
            if move.captured:
                piles[seat] += (move.card, *move.captured)
                for card in move.captured:
                    layout.remove(card)
            else:
                layout.append(move.card)
            played.append(move)
        now = tuple(played), tuple(map(tuple, hands)), tuple(layout), tuple(piles)
        return Deal(self.dealer, self.deck, self.salt, *now)

    def rewound(self, laid: int) -> "Deal":
        """The deal as it stood when this many cards had been laid."""
        start = Deal.start(len(self.hands), self.dealer, self.deck, self.salt)
        return start.after(self.moves[:laid])

    def scores(self, scoring: Scoring) -> tuple[int, ...]:
        scores = [sum(map(scoring.points.__getitem__, pile)) for pile in self.piles]
        for index, move in enumerate(self.moves if scoring.red_five_stake else ()):
            if stake := scoring.stake(move):
                scores = [score - stake for score in scores]
                scores[self.mover(index)] += stake * len(scores)
        return tuple(scores)

    def _draw(self, card: Card, index: int, hand: list[Card]) -> None:
        if index >= MOVES_PER_DEAL:
            raise IllegalMove("no_turn")
        if is_flip(index):
            flipped = self.deck[_STOCK_START + index // 2]
            if card != flipped:
                raise IllegalMove("not_flipped", card=card, flipped=flipped)
        elif card in hand:
            hand.remove(card)
        else:
            raise IllegalMove("not_in_hand", card=card)


def _check_deck(deck: Sequence[Card]) -> None:
    if len(deck) == len(DECK) and set(deck) == _ALL_CARDS:
        return
    seen: set[Card] = set()
    for card in deck:
        if card not in _ALL_CARDS:
            raise GameError("not_a_card", text=excerpt(card))
        if card in seen:
            raise GameError("card_twice", card=card)
        seen.add(card)
    raise GameError("deck_size", count=len(deck))
