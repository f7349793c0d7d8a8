"""The 52 faces and the back, drawn as one SVG file. A card is 60 by 84, with a large index."""

from collections.abc import Sequence
from functools import cache

from chinese_ten import DECK, Card, is_red, rank, suit

_RED, _BLACK, _GOLD, _PAPER = "#c1121f", "#1d2228", "#e0a526", "#fffdf8"

# Each fits a box of 20 by 20 around the origin.
_SUIT_SHAPES = {
    "H": "M0 10C-4 4-10 1-10-4.5-10-11-2-11.5 0-5 2-11.5 10-11 10-4.5 10 1 4 4 0 10Z",
    "D": "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5Z",
    "S": "M0-10.5C4-5 9.5-2 9.5 2.5 9.5 7.5 3 8 1 4Q1.3 8 3.5 10H-3.5"
    "Q-1.3 8-1 4C-3 8-9.5 7.5-9.5 2.5-9.5-2-4-5 0-10.5Z",
    "C": "M3-1.8A4.7 4.7 0 1 0-3-1.8 4.7 4.7 0 1 0-1 4Q-1.3 8-3.5 10H3.5"
    "Q1.3 8 1 4A4.7 4.7 0 1 0 3-1.8Z",
}

_FOUR = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [*_FOUR, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3)]
_PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "2": [(0, -0.8), (0, 0.8)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _FOUR,
    "5": [*_FOUR, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "10": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}

_HEADWEAR = {
    "K": f'<path d="M21 46V34l4.5 5L30 32l4.5 7L39 34v12Z" fill="{_GOLD}"/>'
    '<path d="M22.5 53Q30 58 37.5 53 37 63 30 66 23 63 22.5 53Z" fill="#8a8f98"/>',
    "Q": '<path d="M23 45Q17 55 20 63L25 60 23.5 48H36.5L35 60 40 63Q43 55 37 45Z" fill="#5b3a1e"/>'
    f'<path d="M22 46 20 38l6 3 4-6 4 6 6-3-2 8Z" fill="{_GOLD}"/>',
    "J": '<path d="M20 47Q20 37 31 38 41 39 40 47Z"/>'
    f'<path d="M33 41Q37 31 46 33 43 41 33 41Z" fill="{_GOLD}"/>',
}


@cache
def sprite() -> str:
    shapes = "".join(f'<path id="{code}" d="{path}"/>' for code, path in _SUIT_SHAPES.items())
    faces = "".join(map(_face, DECK))
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{shapes}{faces}{_back()}</defs></svg>'


def _face(card: Card) -> str:
    index = (
        '<text x="5" y="24" font-family="Georgia,\'Noto Serif\',serif" font-size="24" '
        f'font-weight="700" letter-spacing="-1.5" direction="ltr">{rank(card)}</text>'
    )
    art = index + _pip(card, 46, 15.5, 0.85) + _middle(card)
    return f'<g id="c{card}" fill="{_RED if is_red(card) else _BLACK}">{_blank(_PAPER)}{art}</g>'


def _middle(card: Card) -> str:
    if rank(card) == "A":
        return _pip(card, 30, 53, 1.7)
    if rank(card) in _HEADWEAR:
        return _court(rank(card))
    size = 0.48 if rank(card) in ("9", "10") else 0.58
    return "".join(_pip(card, 30 + 13 * x, 53 + 16.5 * y, size) for x, y in _PIPS[rank(card)])


def _court(title: str) -> str:
    return (
        '<rect x="8" y="30" width="44" height="47" rx="3" fill="#f7ecd0"/>'
        '<path d="M13 77Q13 61 30 60 47 61 47 77Z"/>'
        f'<path d="M24 61 30 72 36 61Z" fill="{_GOLD}"/>'
        '<circle cx="30" cy="51" r="8" fill="#f2c9a0"/>'
        f'<path d="M26 49.5h2v2h-2zM32 49.5h2v2h-2z" fill="{_BLACK}"/>{_HEADWEAR[title]}'
    )


def _back() -> str:
    frame = f'<rect x="5" y="5" width="50" height="74" rx="3" fill="none" stroke="{_GOLD}"/>'
    return f'<g id="back">{_blank("#8f1d24")}{frame}</g>'


def _blank(colour: str) -> str:
    return f'<rect x=".5" y=".5" width="59" height="83" rx="6" fill="{colour}" stroke="#0004"/>'


def _pip(card: Card, x: float, y: float, size: float) -> str:
    return f'<use href="#{suit(card)}" transform="translate({x:g} {y:g})scale({size})"/>'
