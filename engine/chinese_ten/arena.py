"""Measuring one bot against a table of another.

Every deck is played once from every seat, which cancels most of the luck of the deal.
"""

import math
import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from chinese_ten.bots import Bot
from chinese_ten.cards import DECK
from chinese_ten.errors import excerpt
from chinese_ten.game import Game
from chinese_ten.moves import Move
from chinese_ten.views import View, view


class BotFailure(Exception):
    """A bot crashed or broke the rules. The message is a sentence for the bot's author."""


@dataclass(frozen=True, slots=True)
class Result:
    """Mean points over par per deal, and the half-width of its 95% interval, if it has one."""

    over_par: float
    ci95: float | None


def play_deck(bot: Bot, opponent: Bot, players: int, seed: int, number: int) -> float:
    """The bot's mean points over par on one deck, which the seed and the number pick."""
    deck = random.Random(f"deck {seed} {number}").sample(DECK, len(DECK))
    start = Game(players).deal(players - 1, deck)
    total = 0
    for seat in range(players):
        table = [bot if other == seat else opponent for other in range(players)]
        total += play_deal(start, table, f"{seed} {number}").scores[seat]
    return total / players - start.par


def play_deal(game: Game, bots: Sequence[Bot], seed: str) -> Game:
    """The game once the bots, listed by seat, have finished its current deal."""
    while game.turn is not None:
        # A source for each move, so that one bot's draws never shift another's.
        rng = random.Random(f"move {seed} {game.seq}")
        game = game.play(_ask(bots[game.turn], view(game, game.turn), rng))
    return game


def summarise(decks: Sequence[float]) -> Result:
    """Pool results of `play_deck`. The deck is the sample: its deals are not independent."""
    mean = statistics.fmean(decks)
    if len(decks) < 2:
        return Result(mean, None)
    return Result(mean, _t95(len(decks) - 1) * statistics.stdev(decks) / math.sqrt(len(decks)))


def _t95(freedom: int) -> float:
    """Student's t for a two-sided 95% interval, to within 1%."""
    few = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
    return few.get(freedom, 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3)


def _ask(bot: Bot, seen: View, rng: random.Random) -> Move:
    name = getattr(bot, "__name__", type(bot).__name__)
    try:
        move = bot(seen, rng)
    except (Exception, SystemExit) as error:
        raise BotFailure(f"The bot {name} crashed with {error!r}.") from error
    if not _is_well_formed(move):
        raise BotFailure(f"The bot {name} returned {excerpt(repr(move))}, which is not a Move.")
    if (move.card, sorted(move.captured)) not in [(m.card, sorted(m.captured)) for m in seen.legal]:
        choices = ", ".join(map(str, seen.legal))
        raise BotFailure(f"The bot {name} played {move}, but the legal moves are {choices}.")
    return move


def _is_well_formed(move: object) -> bool:
    if not isinstance(move, Move) or not isinstance(move.captured, tuple):
        return False
    return all(isinstance(card, str) for card in (move.card, *move.captured))
