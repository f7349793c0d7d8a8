"""Names, cards, times and errors, as they stand inside a sentence."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from babel import dates
from babel.units import format_unit
from flask_babel import gettext as _
from markupsafe import Markup, escape

from chinese_ten import DECK, BadRecord, Card, GameError, Move, is_red, rank, suit
from chinese_ten.reading import parse_written_move
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.i18n.catalogs import (
    ENGLISH,
    LANGUAGES,
    current_language,
    is_right_to_left,
    per_language,
)
from chinese_ten_service.i18n.titles import shown_title
from chinese_ten_service.players.identity import ANONYMOUS
from chinese_ten_service.players.zones import cities, city_of
from chinese_ten_service.store.columns import now

SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_AS_TEXT = "\ufe0e"  # Asks for the symbol rather than the emoji.
_zone = cache(ZoneInfo)  # Its own cache keeps eight, and one page names hundreds.
_GIVEN_NAME = re.compile(r"(Player|Computer) ([1-9]\d{0,3})")


def isolate(text: object) -> str:
    """Keep text in one direction from reordering a sentence that runs in the other."""
    text = str(text)
    if is_right_to_left() or (not text.isascii() and any(map(_runs_leftwards, text))):
        return f"\u2068{text}\u2069"
    return text


@per_language
def name(stored: str) -> str:
    """A player's name. The ones that we gave are translated."""
    if stored == ANONYMOUS:
        return str(_("Former player"))
    if given := _GIVEN_NAME.fullmatch(stored):
        is_bot, number = given[1] == "Computer", given[2]
        return str(_("Computer %(n)s", n=number) if is_bot else _("Player %(n)s", n=number))
    return isolate(stored)


def title(stored: str) -> str:
    return isolate(shown_title(stored))


def names(stored: Iterable[str]) -> str:
    # Not Babel's list format, which falls back to English for Uyghur.
    *others, last = map(name, stored)
    return (
        str(_("%(first)s and %(last)s", first=_(", ").join(others), last=last)) if others else last
    )


@per_language
def card(code: Card) -> Markup:
    """A card in running text: its rank and suit symbol, which need no colour to be read."""
    face = rank(code) + SUIT_SYMBOLS[suit(code)] + _AS_TEXT
    face = f"\u2066{face}\u2069" if is_right_to_left() else face
    return Markup(f'<b class="{"red" if is_red(code) else "black"}">{face}</b>')


def cards(codes: Iterable[Card]) -> Markup:
    return Markup(" ".join(map(card, codes)))


def any_of(codes: Sequence[Card]) -> Markup:
    if len(codes) < 2:
        return cards(codes)
    first = escape(_(", ")).join(map(card, codes[:-1]))
    return sentence(_("%(first)s or %(last)s"), first=first, last=card(codes[-1]))


def move(laid: Move) -> Markup:
    taken = Markup(" × ") + cards(laid.captured) if laid.captured else ""
    return card(laid.card) + taken


@per_language
def card_name(code: Card) -> str:
    """A card as it is spoken, for screen readers."""
    ranks = {"A": _("ace"), "J": _("jack"), "Q": _("queen"), "K": _("king")}
    suits = {
        "S": _("%(rank)s of spades"),
        "H": _("%(rank)s of hearts"),
        "D": _("%(rank)s of diamonds"),
        "C": _("%(rank)s of clubs"),
    }
    return str(suits[suit(code)] % {"rank": ranks.get(rank(code), rank(code))})


@per_language
def code(laid: Move) -> str:
    """A move as a player of this language would type it: 7Hx3D, or 紅心7吃方塊3."""
    taken = " ".join(map(card_name, laid.captured))
    typed = (
        _("%(card)s takes %(cards)s", card=card_name(laid.card), cards=taken)
        if taken
        else card_name(laid.card)
    )
    # A language that has no words in the engine's vocabulary gets the notation too.
    return str(laid) if current_language() == ENGLISH or not parse_written_move(typed) else typed


def code_in(deal: int | None, laid: Move) -> str:
    """With deals side by side, a reply says which one it means."""
    return code(laid) if deal is None else f"{deal + 1}{colon()}{code(laid)}"


def colon() -> str:
    """After a label, with any space that the language puts there."""
    return str(_(": "))


@per_language
def place(zone: tzinfo) -> str:
    return isolate(city_of(str(zone), current_language()))


def signed(points: float, decimals: int = 0) -> str:
    text = f"{points:+.{decimals}f}".replace("-", "−")
    return f"\u2066{text}\u2069" if is_right_to_left() else text


def moment(when: datetime, zone: tzinfo) -> str:
    """A day and time, with its zone, since a player may be travelling."""
    local = when.astimezone(zone)
    day, clock = _day_as("MMMEd", local.date()), _time_of_day(local.hour, local.minute)
    return str(_("%(day)s, %(time)s (%(zone)s)", day=day, time=clock, zone=place(zone)))


def brief_moment(when: datetime, zone: tzinfo) -> str:
    local = when.astimezone(zone)
    return f"{_day_as('MMMd', local.date())} {_time_of_day(local.hour, local.minute)}"


def hours() -> dict[int, str]:
    return {hour: _time_of_day(hour, 0) for hour in range(24)}


def local_time(zone: tzinfo) -> str:
    local = now().astimezone(zone)
    return _time_of_day(local.hour, local.minute)


def local_times() -> dict[str, str]:
    """By city."""
    known = cities(current_language(), LANGUAGES)
    return {city: local_time(_zone(zone)) for city, zone in known.items()}


def day(when: datetime, zone: tzinfo) -> str:
    return dates.format_date(when.astimezone(zone), "medium", locale=current_language())


def duration(span: timedelta) -> str:
    """A length of time in one unit, at most days: "14 days" is clearer than "2 weeks"."""
    seconds = max(span.total_seconds(), 0)
    units = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
    fits = (unit for unit in units if seconds >= 2 * unit[1] or seconds == unit[1])
    unit, size = next(fits, units[-1])
    return _amount(round(seconds / size), unit)


def explain(error: GameError | UserError) -> str:
    cause = fill(error.template, error.params)
    if isinstance(error, BadRecord) and error.deal:
        return str(_(error.place, deal=error.deal, move=error.move, cause=cause))
    return cause


def fill(template: str, params: Mapping[str, object]) -> str:
    """Translate a text that was marked with N_, and put its parameters in."""
    return str(_(template) % {key: isolate(_typed(key, value)) for key, value in params.items()})


def sentence(translated: str, **parts: object) -> Markup:
    """Fill a translated text with parts that may be markup. All else is escaped."""
    return escape(translated) % parts


def plain(marked: Markup) -> str:
    return marked.striptags().replace(_AS_TEXT, "")


def _typed(parameter: str, value: object) -> object:
    """The engine's errors name cards in its notation."""
    if parameter not in ("card", "cards", "other", "flipped"):
        return value
    codes = [code(Move(one)) if one in DECK else one for one in str(value).split(", ")]
    return _(", ").join(codes)


@per_language
def _amount(count: int, unit: str) -> str:
    return format_unit(count, f"duration-{unit}", locale=current_language())


@per_language
def _day_as(skeleton: str, day: date) -> str:
    return dates.format_skeleton(skeleton, day, locale=current_language())


@per_language
def _time_of_day(hour: int, minute: int) -> str:
    return dates.format_time(time(hour, minute), "short", locale=current_language())


def _runs_leftwards(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL")
