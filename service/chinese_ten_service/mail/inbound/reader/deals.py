"""Lines that say which of several deals they mean, such as "1: 7H"."""

import re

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


def split_by_deal(line: str) -> tuple[str, list[tuple[int, str]]]:
    """What stands before any deal's number, and what after each. Deals count from 0."""
    before, *found = _DEAL.split(plain(line).replace("\ufe0f", ""))
    numbers = (named or bare for named, bare in zip(found[::3], found[1::3], strict=True))
    deals = (int(n) - 1 if n.isdigit() else _NUMERALS.index(n) for n in numbers)
    parts = list(zip(deals, found[2::3], strict=True))
    return (before if parts else line), parts
