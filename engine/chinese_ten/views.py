"""What one seat may know. Every field is copied in by name, so nothing leaks by default."""

from dataclasses import dataclass

from chinese_ten.cards import DECK, Card, in_order
from chinese_ten.errors import GameError
from chinese_ten.game import Game
from chinese_ten.moves import Move, options
from chinese_ten.rules import Rules, Scoring, scoring
from chinese_ten.turns import turn_number


@dataclass(frozen=True, slots=True)
class View:
    """The current deal as one seat sees it. A spectator has no seat and no hand."""

    players: int
    rules: Rules
    length: int
    seat: int | None
    seq: int
    turn: int | None
    deal: int
    dealer: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    opening: tuple[Card, ...]
    layout: tuple[Card, ...]
    piles: tuple[tuple[Card, ...], ...]
    moves: tuple[Move, ...]
    stock: int
    flipped: Card | None
    bottom: Card | None
    scores: tuple[int, ...]
    deal_scores: tuple[int, ...]
    par: int
    winners: tuple[int, ...]
    commitment: str | None

    @property
    def scoring(self) -> Scoring:
        return scoring(self.players, self.rules)

    @property
    def turn_number(self) -> int:
        """The turn being played, counted from 1 through the whole game."""
        return turn_number(self.seq)

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards that this seat may lay now: its hand, or the flipped card, or none."""
        if self.turn is None or self.turn != self.seat:
            return ()
        return (self.flipped,) if self.flipped else self.hand

    @property
    def legal(self) -> tuple[Move, ...]:
        """This seat's legal moves. Empty when it is not its turn."""
        return tuple(move for card in self.playable for move in options(card, self.layout))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands and in the stock, from aces to kings."""
        seen = {*self.hand, *self.opening, self.flipped, self.bottom}
        seen.update(move.card for move in self.moves)
        return tuple(card for card in DECK if card not in seen)

    def mover(self, index: int) -> int:
        """The seat that made ``moves[index]``."""
        return (self.dealer + turn_number(index)) % self.players

    def best_capture(self, card: Card) -> Move:
        """The most valuable way to lay a card, and the oldest of equals."""
        return max(options(card, self.layout), key=self.scoring.gain)


def view(game: Game, seat: int | None) -> View:
    """What a seat sees of a game that has been dealt. Pass None for a spectator."""
    if not game.deals:
        raise GameError("not_dealt")
    if seat is not None:
        game.check_seat(seat)
    deal = game.deals[-1]
    peeks = game.rules.peek and seat == deal.dealer and bool(deal.stock)
    return View(
        players=game.players,
        rules=game.rules,
        length=game.length,
        seat=seat,
        seq=game.seq,
        turn=game.turn,
        deal=len(game.deals) - 1,
        dealer=deal.dealer,
        hand=() if seat is None else in_order(deal.hands[seat]),
        hand_sizes=tuple(map(len, deal.hands)),
        opening=deal.opening,
        layout=deal.layout,
        piles=deal.piles,
        moves=deal.moves,
        stock=len(deal.stock),
        flipped=None if game.ended else deal.flipped,
        bottom=deal.stock[-1] if peeks else None,
        scores=game.scores,
        deal_scores=deal.scores(game.scoring),
        par=game.par,
        winners=game.winners,
        commitment=deal.commitment,
    )
