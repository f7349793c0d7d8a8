"""Lines that say which of several deals they mean, such as "1: 7H"."""

import re
from collections.abc import Iterable, Iterator

from chinese_ten_service.mail.inbound.reader.tokens import plain

# "2:30" is a time of day, but "2:10H" is a card.
_DEAL = re.compile(
    r"(?:^|(?<=[\s,;、。\[]))(?:"
    r"(?:deal ?|第 ?)(?P<named>\d{1,2}|[一二三四五六七八九十])(?![0-9a-z]) ?局? ?:?"
    r"|(?P<bare>\d{1,2}) ?:(?![0-5]\d(?![shdc♠♥♦♣]))"
    r")",
    re.IGNORECASE,
)
_NUMERALS = "一二三四五六七八九十"

Part = tuple[int | None, str]  # A deal, counted from 0, and what is written about it.


def by_deal(lines: Iterable[str]) -> Iterator[list[Part]]:
    """Each line in parts. A number on a line of its own is the heading of the next."""
    heading = None
    for line in lines:
        parts = _split(line) or [(heading, line)]
        deal, last = parts[-1]
        heading = None if last.strip(" =-:") else deal
        yield parts


def _split(line: str) -> list[Part]:
    before, *found = _DEAL.split(plain(line))
    numbers = (named or bare for named, bare in zip(found[::3], found[1::3], strict=True))
    deals = [int(n) - 1 if n.isdigit() else _NUMERALS.index(n) for n in numbers]
    texts = found[2::3]
    if texts:  # Words before the first number, such as "not" or "next", are about its move.
        texts[0] = f"{before} {texts[0]}"
    return list(zip(deals, texts, strict=True))
