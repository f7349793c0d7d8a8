"""What clients write above a quote: an attribution, a titled rule, or a block of headers."""

import re
from collections.abc import Sequence

from chinese_ten_service.mail.inbound.reader.tokens import tokens_of
from chinese_ten_service.mail.inbound.reader.vocabulary import Sense

MAX_HEADING_LINES = 4
_MAX_LINE_LENGTH = 500

_YEAR = re.compile(r"(?<![0-9a-z])20\d\d(?![0-9a-z])|\b\d\d?[/.]\d\d?[/.]\d\d\b", re.I)
_WROTE = re.compile(
    r"\b(?:wrote|writes|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|napisał"
    r"|yazdı|пишет|написал|forwarded message)|[写寫]道|書きました|작성|كتب|يازغان|يازدى",
    re.I,
)
# -----Original Message-----, in any language.
_TITLED_RULE = re.compile(r"[-—]{2,}+ ?[^\W\d_][^-—]{2,80}[-—]{2}")
_FROM = re.compile(
    r"\*?(?:from|von|de|da|van|från|fra|od|от|kimden|[发發]件人|寄件[者人]|差出人|보낸 ?사람"
    r"|من|ئەۋەتكۈچى|يوللىغۇچى)\*? ?[:：]",
    re.I,
)
_FIELD = re.compile(r"[^:：\d]{1,25}[:：]")


def heading_length(lines: Sequence[str]) -> int:
    """How many of these lines, from the first, introduce a quote. Zero if they do not."""
    lines = [line[:_MAX_LINE_LENGTH] for line in lines]
    if _is_titled_rule(lines[0]) or _FROM.match(lines[0]) or _is_header_block(lines):
        return 1
    return attribution_length(lines)


def attribution_length(lines: Sequence[str]) -> int:
    lines = [line[:_MAX_LINE_LENGTH] for line in lines[:MAX_HEADING_LINES]]
    return next((n for n in range(1, len(lines) + 1) if _is_attribution(lines[:n])), 0)


def _is_titled_rule(line: str) -> bool:
    """A player may put dashes around a correction, too."""
    rule = _TITLED_RULE.match(line)
    return rule is not None and not any(t.means(Sense.SECOND_THOUGHT) for t in tokens_of(rule[0]))


def _is_header_block(lines: Sequence[str]) -> bool:
    """Sender, date, recipient and subject, under labels in a language that is not listed."""
    return len(lines) == MAX_HEADING_LINES and "@" in lines[0] and all(map(_FIELD.match, lines))


def _is_attribution(lines: Sequence[str]) -> bool:
    """Whether these lines are one "On <date>, <sender> wrote:", perhaps wrapped."""
    if not all(lines) or not lines[-1].endswith((":", "：")) or lines[-1].startswith(">"):
        return False
    dated = [bool(_YEAR.search(line)) for line in lines]
    addressed = ["@" in line for line in lines]
    could_begin = dated[0] or addressed[0] or lines[0].endswith("<")
    # A second date or address shows that the first line is still the player's.
    if len(lines) > 1 and (not could_begin or sum(dated) > 1 or sum(addressed) > 1):
        return False
    return bool(_WROTE.search(" ".join(lines))) or (any(dated) and any(addressed))
