"""Memorable titles for games, such as "Amber Lantern"."""

import secrets
from functools import cache
from itertools import product

from chinese_ten.errors import N_
from chinese_ten_service.i18n.catalogs import LANGUAGES, current_language, in_every_language

# Each is one text, so that a translator can pick words that go well together.
_QUALITIES = N_(
    "Amber, Jade, Golden, Silver, Crimson, Misty, Quiet, Lucky, "
    "Autumn, Spring, Winter, Summer, Moonlit, Little, Ancient, Merry"
)
_THINGS = N_(
    "Lantern, Teapot, Heron, Orchard, Harbour, Pavilion, Kite, Bridge, "
    "Sparrow, Peach, Garden, River, Panda, Bamboo, Lotus, Melon"
)
_TITLE = N_("%(quality)s %(thing)s")


def random_title() -> str:
    return secrets.choice(_titles(current_language()))


def shown_title(stored: str) -> str:
    """One that we thought of is shown in the reader's language. One that a host chose is not."""
    own = _titles(current_language())
    number = _numbers().get(stored)
    return stored if number is None or stored in own else own[number % len(own)]


@cache
def _titles(language: str) -> list[str]:
    qualities, things, title = (
        in_every_language(t)[language] for t in (_QUALITIES, _THINGS, _TITLE)
    )
    pairs = product(qualities.split(","), things.split(","))
    return [
        title % {"quality": quality.strip(), "thing": thing.strip()} for quality, thing in pairs
    ]


@cache
def _numbers() -> dict[str, int]:
    return {title: n for language in LANGUAGES for n, title in enumerate(_titles(language))}
