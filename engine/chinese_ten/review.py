"""Where a game was won: every decision, rated from what its player could know at the time."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from chinese_ten.bots.lookahead import Lookahead, distinct_moves
from chinese_ten.errors import excerpt
from chinese_ten.game import Game
from chinese_ten.moves import Move
from chinese_ten.notation import parse_move
from chinese_ten.reasons import Reason, reasons
from chinese_ten.views import View, view

FORMAT = "chinese-ten-review/1"

PLAYOUTS = 4000
"""Play-outs for each decision, shared equally among its options."""

# Successive sampled deals resemble each other, so the error comes from the means of batches.
_BATCHES = 25
# Three rather than two, because the best of a dozen estimates is also likely to be a lucky one.
_STANDARD_ERRORS = 3
_TURNING_POINTS = 3


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, and the points that its player could expect to end the deal with."""

    move: Move
    expected: float


@dataclass(frozen=True, slots=True)
class Decision:
    """A move that had a real alternative. `deal` and `index` count from 0.

    `options` holds every legal move, best first. `loss` is the expected points given away, and
    `noise` is the largest loss that sampling alone could explain. Only a mistake has `reasons`.
    """

    deal: int
    index: int
    seat: int
    played: Move
    options: tuple[Option, ...]
    loss: float
    noise: float
    reasons: tuple[Reason, ...] = ()

    @property
    def best(self) -> Move:
        return self.options[0].move

    @property
    def is_mistake(self) -> bool:
        return self.loss > self.noise

    def option_for(self, move: Move) -> Option | None:
        return next((one for one in self.options if _is_same(one.move, move)), None)

    def loss_of(self, option: Option) -> float:
        return round(self.options[0].expected - option.expected, 2)


@dataclass(frozen=True, slots=True)
class Review:
    """A game's decisions in order, and each seat's result against par split in two.

    `play` is an equal share of what each opponent gave away, less what the seat gave away itself.
    `luck` is the rest of the result. In an unfinished deal, par is an equal share of the points
    taken so far.
    """

    decisions: tuple[Decision, ...]
    luck: tuple[float, ...]
    play: tuple[float, ...]
    mostly_by_computer: tuple[int, ...] = ()  # Seats whose figures say little of their player.

    @classmethod
    def of(
        cls, game: Game, decisions: Iterable[Decision], by_computer: Iterable[tuple[int, int]] = ()
    ) -> "Review":
        rated = tuple(decisions)
        lost = [sum(d.loss for d in rated if d.seat == seat) for seat in range(game.players)]
        play = tuple(round((sum(lost) - own) / (game.players - 1) - own, 2) for own in lost)
        par, scores = statistics.fmean(game.scores), game.scores
        luck = tuple(round(score - par - own, 2) for score, own in zip(scores, play, strict=True))
        return cls(rated, luck, play, mostly_by_computer(game, by_computer))

    def turning_points(self, seat: int) -> tuple[Decision, ...]:
        """The seat's costliest mistakes, worst first: three at most."""
        return tuple(sorted(self.mistakes(seat), key=lambda each: -each.loss)[:_TURNING_POINTS])

    def mistakes(self, seat: int | None = None) -> list[Decision]:
        """Those of one seat, or everyone's."""
        return [each for each in self.decisions if each.is_mistake and seat in (None, each.seat)]

    def decision_at(self, deal: int, index: int) -> Decision | None:
        return next((d for d in self.decisions if (d.deal, d.index) == (deal, index)), None)

    def mistake_after(self, deal: int, index: int, seat: int | None = None) -> Decision | None:
        """The next mistake from this position on. After the last comes the first again."""
        mistakes = self.mistakes(seat)
        later = [each for each in mistakes if (each.deal, each.index) > (deal, index)]
        return next(iter(later or mistakes), None)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "decisions": [_decision_to_dict(decision) for decision in self.decisions],
            "luck": list(self.luck),
            "play": list(self.play),
            "mostly_by_computer": list(self.mostly_by_computer),
        }

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "Review":
        """Read what `to_dict` wrote. Raises `ValueError` for any other format."""
        if fields.get("format") != FORMAT:
            raise ValueError(f"The review format “{excerpt(fields.get('format'))}” is unknown.")
        decisions = tuple(map(_decision_from_dict, fields["decisions"]))
        absent = tuple(fields.get("mostly_by_computer", ()))
        return cls(decisions, tuple(fields["luck"]), tuple(fields["play"]), absent)


def review(
    game: Game, playouts: int = PLAYOUTS, by_computer: Collection[tuple[int, int]] = ()
) -> Review:
    """Rate every decision made so far. The same game always gets the same review."""
    deals = (rate_deal(game, number, by_computer, playouts) for number in range(len(game.deals)))
    return Review.of(game, (decision for deal in deals for decision in deal), by_computer)


def mostly_by_computer(game: Game, by_computer: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    """The seats of which a computer laid more than half the cards."""
    laid = Counter(deal.mover(index) for deal in game.deals for index in range(len(deal.moves)))
    theirs = Counter(game.deals[deal].mover(index) for deal, index in by_computer)
    return tuple(sorted(seat for seat in theirs if 2 * theirs[seat] > laid[seat]))


def rate_deal(
    game: Game, number: int, by_computer: Container[tuple[int, int]], playouts: int = PLAYOUTS
) -> list[Decision]:
    """What a computer played in someone's place was no decision of theirs, and is left out."""
    deal, decisions = game.deals[number], []
    for index, played in enumerate(deal.moves):
        seen = view(game.rewound(number, index), deal.mover(index))
        if (number, index) not in by_computer and len(distinct_moves(seen)) > 1:
            decisions.append(_rate(seen, played, playouts))
    return decisions


def _rate(seen: View, played: Move, playouts: int) -> Decision:
    batches = _sample(seen, playouts)
    expected = {move: round(statistics.fmean(means), 2) for move, means in batches.items()}
    made = next(move for move in batches if _is_same(move, played))
    ranked = sorted(batches, key=lambda move: (-expected[move], move != made))
    index = len(seen.moves)
    decision = Decision(
        deal=seen.deal,
        index=index,
        seat=seen.mover(index),
        played=played,
        options=tuple(Option(played if move == made else move, expected[move]) for move in ranked),
        loss=round(expected[ranked[0]] - expected[made], 2),
        noise=round(_noise(batches[ranked[0]], batches[made]), 2),
    )
    if decision.is_mistake:
        return replace(decision, reasons=reasons(seen, made, decision.best))
    return decision


def _is_same(one: Move, other: Move) -> bool:
    """A record may list the cards of a triple capture in any order."""
    return one.card == other.card and {*one.captured} == {*other.captured}


def _sample(seen: View, playouts: int) -> dict[Move, list[float]]:
    """Every legal move's mean points in each batch of sampled deals."""
    groups = distinct_moves(seen)
    lookahead = Lookahead(seen, random.Random(f"review {seen.seq}"))
    size = max(1, playouts // (len(groups) * _BATCHES))
    batches = [lookahead.points(list(groups), size) for _ in range(_BATCHES)]
    return {
        move: [statistics.fmean(batch[first]) for batch in batches]
        for first, alike in groups.items()
        for move in alike
    }


def _noise(best: Sequence[float], played: Sequence[float]) -> float:
    gaps = [one - other for one, other in zip(best, played, strict=True)]
    return _STANDARD_ERRORS * statistics.stdev(gaps) / math.sqrt(len(gaps))


def _decision_to_dict(decision: Decision) -> dict[str, Any]:
    return {
        "deal": decision.deal,
        "index": decision.index,
        "seat": decision.seat,
        "played": str(decision.played),
        "options": [[str(option.move), option.expected] for option in decision.options],
        "loss": decision.loss,
        "noise": decision.noise,
        "reasons": [reason.to_dict() for reason in decision.reasons],
    }


def _decision_from_dict(fields: Mapping[str, Any]) -> Decision:
    return Decision(
        deal=fields["deal"],
        index=fields["index"],
        seat=fields["seat"],
        played=parse_move(fields["played"]),
        options=tuple(Option(parse_move(move), points) for move, points in fields["options"]),
        loss=fields["loss"],
        noise=fields["noise"],
        reasons=tuple(map(Reason.from_dict, fields.get("reasons", ()))),
    )
