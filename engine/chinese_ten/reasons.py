"""Why a move was a mistake, in facts that its player could see.

Cards capture only within their family, so the look-ahead can tell in which family the points were
lost. A fact is given as a reason only if it is about such a family.
"""

import random
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from chinese_ten.bots.families import FAMILY_OF
from chinese_ten.bots.lookahead import Lookahead
from chinese_ten.cards import Card, in_order, pairs, rank
from chinese_ten.moves import Move
from chinese_ten.turns import MOVES_PER_TURN
from chinese_ten.views import View

_SAMPLES = 400
# A family is blamed only if it lost this many points, and this share of the whole loss.
_LEAST_POINTS, _LEAST_SHARE = 1, 1 / 3

Code = Literal[
    "missed_capture",
    "left_partner",
    "smaller_capture",
    "exposed",
    "gave_partner",
    "only_way",
    "too_soon",
    "could_wait",
]


@dataclass(frozen=True, slots=True)
class Reason:
    """docs/bots.md says what the fields hold for each code."""

    code: Code
    card: Card
    captured: tuple[Card, ...] = ()
    points: int = 0
    others: tuple[Card, ...] = ()
    next_seat: int | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"captured": list(self.captured), "others": list(self.others)}

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "Reason":
        captured, others = tuple(fields["captured"]), tuple(fields["others"])
        code, card, points = fields["code"], fields["card"], fields["points"]
        return cls(code, card, captured, points, others, fields["next_seat"])


def reasons(seen: View, played: Move, best: Move) -> tuple[Reason, ...]:
    """The weightiest first. There is none if the loss lies in no family that we can explain."""
    lost = losses_by_family(seen, played, best)
    least = max(_LEAST_POINTS, _LEAST_SHARE * sum(lost))
    blamed = [one for one in _facts(seen, played, best) if lost[FAMILY_OF[one.card]] >= least]
    blamed.sort(key=lambda one: -lost[FAMILY_OF[one.card]])
    if blamed and lost[FAMILY_OF[played.card]] > -_LEAST_POINTS:
        blamed += _could_wait(seen, played, best)
    return tuple(blamed)


def losses_by_family(seen: View, played: Move, best: Move) -> list[float]:
    lookahead = Lookahead(seen, random.Random(f"reasons {seen.seq}"))
    expected = lookahead.points_by_family([played, best], _SAMPLES)
    return [could - did for could, did in zip(expected[best], expected[played], strict=True)]


def _facts(seen: View, played: Move, best: Move) -> Iterator[Reason]:
    gain = seen.scoring.gain
    if FAMILY_OF[played.card] != FAMILY_OF[best.card]:
        yield from _against_playing(seen, played)
        yield from _for_playing(seen, best)
    elif played.captured and gain(best) > gain(played):
        yield Reason("smaller_capture", best.card, best.captured, gain(best))
    elif gain(best) > gain(played):
        yield from _for_playing(seen, best)
    elif played.card != best.card:
        yield from _against_playing(seen, played)


def _against_playing(seen: View, move: Move) -> Iterator[Reason]:
    card, threats = move.card, _threats(seen, move.card)
    if move.captured:
        is_alone = [rank(held) for held in seen.hand].count(rank(card)) == 1
        if not seen.flipped:
            code: Code = "only_way" if is_alone else "too_soon"
            yield from _about_prizes(code, seen, move, _to_come(seen, card))
    elif threats and (points := seen.scoring.points[card]):
        yield Reason("exposed", card, (), points, threats, _next_seat(seen))
    else:
        yield from _about_prizes("gave_partner", seen, move, threats)


def _for_playing(seen: View, move: Move) -> Iterator[Reason]:
    if not move.captured:
        return
    gain, threats = seen.scoring.gain(move), _threats(seen, move.captured[0])
    if gain and threats:
        yield Reason("missed_capture", move.card, move.captured, gain, threats, _next_seat(seen))
    else:
        yield from _about_prizes("left_partner", seen, move, threats)


def _about_prizes(code: Code, seen: View, move: Move, cards: Iterable[Card]) -> Iterator[Reason]:
    """A reason that names those of the cards that score, if any does."""
    points = seen.scoring.points
    if prizes := tuple(filter(points.get, cards)):
        yield Reason(code, move.card, move.captured, max(points[one] for one in prizes), prizes)


def _could_wait(seen: View, played: Move, best: Move) -> Iterator[Reason]:
    is_apart = FAMILY_OF[played.card] != FAMILY_OF[best.card]
    if is_apart and played.captured and not _to_come(seen, played.captured[0]):
        yield Reason("could_wait", played.card, played.captured)


def _to_come(seen: View, card: Card) -> tuple[Card, ...]:
    """Its partners in the other hands and the stock."""
    return in_order(other for other in (*seen.unseen, seen.bottom) if other and pairs(card, other))


def _threats(seen: View, card: Card) -> tuple[Card, ...]:
    """A dealer who has seen the bottom card will flip it themself."""
    return tuple(other for other in _to_come(seen, card) if other != seen.bottom)


def _next_seat(seen: View) -> int:
    return seen.mover(len(seen.moves) + MOVES_PER_TURN)
