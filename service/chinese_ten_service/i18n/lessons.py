"""What a review tells a player: their mistakes, and the reasons for them."""

from collections.abc import Sequence

from flask_babel import gettext as _
from markupsafe import Markup

from chinese_ten.errors import N_
from chinese_ten.reasons import Code, Reason
from chinese_ten.review import Decision, Option, Review
from chinese_ten.turns import turn_number
from chinese_ten_service.i18n import words

_REASONS: dict[Code, str] = {
    "missed_capture": N_(
        "%(card)s could have taken %(captured)s for %(points)s points. %(captured)s was "
        "left for anyone who held or flipped %(others)s, and %(name)s was next."
    ),
    "smaller_capture": N_(
        "There was a better capture: %(card)s could have taken %(captured)s for %(points)s points."
    ),
    "exposed": N_(
        "%(card)s is worth %(points)s points. It was laid where anyone who held or flipped "
        "%(others)s could take it, and %(name)s was next."
    ),
    "gave_partner": N_(
        "%(card)s scores nothing itself, but on the table it let anyone score with %(others)s, "
        "still to come and worth up to %(points)s points."
    ),
    "left_partner": N_(
        "%(card)s could have taken %(captured)s. That scores nothing, but on the table it let "
        "anyone score with %(others)s, still to come."
    ),
    "only_way": N_(
        "%(card)s took %(captured)s at once, but it was the only card in hand that could catch "
        "%(others)s, still to come and worth up to %(points)s points."
    ),
    "too_soon": N_(
        "%(card)s took %(captured)s at once. Kept in hand, it might have caught %(others)s, "
        "still to come and worth up to %(points)s points."
    ),
    "could_wait": N_("%(card)s could have waited: no card still to come could take %(captured)s."),
}
# "could_wait" is never a mistake's first reason, so it is no kind of mistake.
_KINDS = {
    "missed_capture": N_("Leaving points on the table that you could have taken"),
    "left_partner": N_("Leaving a black card for others to score with"),
    "smaller_capture": N_("Taking the smaller of two captures"),
    "exposed": N_("Laying a scoring card where others can take it"),
    "gave_partner": N_("Laying a black card whose scoring partners are still to come"),
    "only_way": N_("Spending your only card that could catch a scoring one"),
    "too_soon": N_("Capturing before the scoring cards have come"),
}


def reason(one: Reason, names: Sequence[str]) -> Markup:
    return words.sentence(
        _(_REASONS[one.code]),
        card=words.card(one.card),
        captured=words.cards(one.captured),
        points=one.points,
        others=words.any_of(one.others),
        name="" if one.next_seat is None else words.name(names[one.next_seat]),
    )


def split(review: Review, seat: int) -> str:
    if seat in review.mostly_by_computer:
        return str(_("mostly played by the computer"))
    luck, play = words.signed(review.luck[seat], 1), words.signed(review.play[seat], 1)
    return str(_("luck %(luck)s, play %(play)s", luck=luck, play=play))


def kind_of_mistake(code: str) -> str:
    return str(_(_KINDS[code]))


def mistake(decision: Decision, deals: int) -> Markup:
    """Where it was and what it cost. It leaves the better move for the reader to find."""
    text = _("%(when)s: %(played)s gave away %(points)s points.")
    return words.sentence(text, **_parts(decision, deals))


def turning_point(decision: Decision, deals: int) -> Markup:
    text = _("Your turning point (%(when)s): %(played)s gave away %(points)s points.")
    return words.sentence(text, **_parts(decision, deals))


def best(decision: Decision) -> Markup:
    return words.sentence(_("Best was %(best)s."), best=words.move(decision.best))


def is_good(decision: Decision, tried: Option) -> bool:
    return decision.loss_of(tried) <= decision.noise


def rating(decision: Decision, tried: Option) -> Markup:
    loss = decision.loss_of(tried)
    if loss == 0:
        text = _("Yes: %(move)s is the best move.")
    elif is_good(decision, tried):
        text = _("Good: %(move)s is about as strong as the best move.")
    elif tried.move == decision.played:
        text = _("%(move)s is what was played. It gives away %(points)s points.")
    else:
        text = _("%(move)s gives away %(points)s points. There is a better move.")
    return words.sentence(text, move=words.move(tried.move), points=f"{loss:.1f}")


def _parts(decision: Decision, deals: int) -> dict[str, object]:
    when = _("Turn %(n)s", n=turn_number(decision.index))
    if deals > 1:
        when = _(
            "Deal %(deal)s, turn %(turn)s", deal=decision.deal + 1, turn=turn_number(decision.index)
        )
    return {"when": when, "played": words.move(decision.played), "points": f"{decision.loss:.1f}"}
