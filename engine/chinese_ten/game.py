"""A game: one or more deals, and who won them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from chinese_ten.cards import Card
from chinese_ten.deal import MOVES_PER_DEAL, Deal
from chinese_ten.errors import GameError, IllegalMove
from chinese_ten.moves import Move
from chinese_ten.rules import MAX_DEALS, PLAYER_COUNTS, Rules, Scoring, scoring


class Ending(NamedTuple):
    """Why a game stopped early, and the seat at fault if there is one."""

    reason: Literal["resigned", "expired"]
    seat: int | None


@dataclass(frozen=True, slots=True)
class Game:
    """The true state of a game. It never changes: every step returns a new game."""

    players: int
    rules: Rules = field(default_factory=Rules)
    length: int = 1
    deals: tuple[Deal, ...] = ()
    ended: Ending | None = None
    left: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if self.players not in PLAYER_COUNTS:
            raise GameError("players")
        if not 1 <= self.length <= MAX_DEALS:
            raise GameError("length")

    def deal(self, dealer: int, deck: Sequence[Card], salt: str | None = None) -> "Game":
        """Start the next deal from a shuffled deck."""
        if not self.needs_deal:
            raise GameError("no_deal_due")
        self.check_seat(dealer)
        if self.next_dealer not in (None, dealer):
            raise GameError("wrong_dealer", seat=self.next_dealer)
        return replace(self, deals=(*self.deals, Deal.start(self.players, dealer, deck, salt)))

    def play(self, *moves: Move) -> "Game":
        """Lay cards in the current deal. A flip is a move like any other."""
        if self.turn is None:
            raise IllegalMove("no_turn")
        return replace(self, deals=(*self.deals[:-1], self.deals[-1].after(moves)))

    def end(self, reason: Literal["resigned", "expired"], seat: int | None) -> "Game":
        """Stop the game early."""
        if self.is_over:
            raise GameError("already_over")
        if reason not in ("resigned", "expired"):
            raise GameError("bad_field", field="reason")
        if seat is not None:
            self.check_seat(seat)
        return replace(self, ended=Ending(reason, seat))

    def leave(self, seat: int) -> "Game":
        """Note that a seat resigned while a computer plays on for it. It cannot win."""
        self.check_seat(seat)
        return replace(self, left=self.left | {seat})

    def rewound(self, deal: int, laid: int) -> "Game":
        """The game when `laid` cards of a deal had been laid. Deals count from 0.

        A game does not know when a seat left, so `left` stays as it is.
        """
        return replace(self, deals=(*self.deals[:deal], self.deals[deal].rewound(laid)), ended=None)

    @property
    def scoring(self) -> Scoring:
        return scoring(self.players, self.rules)

    @property
    def seq(self) -> int:
        """How many cards have been laid in the whole game, flips included."""
        if not self.deals:
            return 0
        return MOVES_PER_DEAL * (len(self.deals) - 1) + len(self.deals[-1].moves)

    @property
    def is_over(self) -> bool:
        return self.ended is not None or self.seq == MOVES_PER_DEAL * self.length

    @property
    def needs_deal(self) -> bool:
        return self.turn is None and not self.is_over

    @property
    def next_dealer(self) -> int | None:
        """Who deals next, or None for the first deal, where any seat may."""
        return (self.deals[-1].dealer + 1) % self.players if self.deals else None

    @property
    def turn(self) -> int | None:
        """The seat to move, or None between deals and once the game is over."""
        if self.ended or not self.deals or self.deals[-1].is_over:
            return None
        return self.deals[-1].mover(len(self.deals[-1].moves))

    @property
    def par(self) -> int:
        return self.scoring.par * self.length

    @property
    def scores(self) -> tuple[int, ...]:
        by_deal = [deal.scores(self.scoring) for deal in self.deals]
        return tuple(sum(scores[seat] for scores in by_deal) for seat in range(self.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. Empty until the game is over, and perhaps then too."""
        if not self.is_over:
            return ()
        if self.ended is None:
            seats = [seat for seat, score in enumerate(self.scores) if score > self.par]
        elif self.players == 2 and self.ended.seat is not None:
            seats = [1 - self.ended.seat]
        else:
            seats = []
        return tuple(seat for seat in seats if seat not in self.left)

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.players:
            raise GameError("no_such_seat", seat=seat)
