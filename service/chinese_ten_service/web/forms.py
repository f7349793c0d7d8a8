"""Reading the form that starts a game."""

from datetime import timedelta

from flask_babel import gettext as _
from werkzeug.datastructures import MultiDict

from chinese_ten.errors import N_, excerpt
from chinese_ten_service.common import validation
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.i18n.catalogs import shipped
from chinese_ten_service.i18n.titles import random_title
from chinese_ten_service.i18n.words import duration
from chinese_ten_service.lobby.options import BOT_LEVELS, DEFAULT_TURN_SECONDS, GameOptions, Guest

Form = MultiDict[str, str]
TURN_TIMES = tuple(timedelta(hours=hours) for hours in (1, 4, 12, 24, 48, 72, 120, 168, 336))
_MOST_SEATS = 4  # More than any plan may have, so that the plan's own check can say so.


def turn_time_choices() -> list[tuple[int, str]]:
    label = _("%(turn)s (up to %(deal)s a deal)")
    return [
        (int(turn.total_seconds()), label % {"turn": duration(turn), "deal": duration(24 * turn)})
        for turn in TURN_TIMES
    ]


def read_plan(form: Form) -> GameOptions:
    friends = [
        Guest(
            address=contact.address,
            name=contact.name,
            language=shipped(form.get(f"language_{number}")),
        )
        for number, contact in enumerate(validation.contacts(form.get("friends", "")), start=1)
    ]
    open_seats = [Guest()] * _seats(form, "open_seats")
    bots = [Guest(bot=level) for level in BOT_LEVELS for _ in range(_seats(form, f"{level}_bots"))]
    return _plan(form, [*friends, *open_seats, *bots])


def read_practice_plan(form: Form) -> GameOptions:
    return _plan(form, [Guest(bot=form.get("level", "easy"))] * _seats(form, "opponents", 1))


def whole_number(form: Form, field: str, default: int = 0) -> int:
    text = form.get(field, "").strip()
    if text and not (text.isdecimal() and len(text) < 12):
        raise UserError(N_("“%(text)s” is not a whole number."), text=excerpt(text))
    return int(text) if text else default


def _plan(form: Form, guests: list[Guest]) -> GameOptions:
    return GameOptions(
        title=validation.one_line(form.get("title", ""), validation.MAX_TITLE) or random_title(),
        guests=tuple(guests),
        turn_seconds=whole_number(form, "turn_seconds", DEFAULT_TURN_SECONDS),
        length=whole_number(form, "deals", 1),
        on_timeout=form.get("on_timeout") or None,
        rules={
            "peek": "peek" in form,
            "spade_ace": "spade_ace" in form,
            "double_red_five": whole_number(form, "double_red_five"),
        },
    )


def _seats(form: Form, field: str, default: int = 0) -> int:
    return min(whole_number(form, field, default), _MOST_SEATS)
