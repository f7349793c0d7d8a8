"""Telling what the player wrote from what the client quoted.

Our mail is full of lines that read as moves, so wherever there is doubt a line counts as quoted.
"""

import re
from collections.abc import Iterable, Iterator

from chinese_ten_service.mail.inbound.reader.headings import (
    MAX_HEADING_LINES,
    attribution_length,
    heading_length,
)

FIRST_MARK = "[chinese-ten]"
LAST_MARK = "[/chinese-ten]"

# Controls, direction marks and zero-width spaces. The joiners stay: emoji and Uyghur need them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]"
)
_RULE = re.compile(r"[-_=]{10,}")
_SIGNATURE_LINE = "--"


def without_quotes(lines: Iterable[str]) -> list[str]:
    """The player's lines, trimmed, with blank lines where something else stood."""
    return list(_Reply(lines).own_lines())


class _Reply:
    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = [" ".join(_INVISIBLE.sub("", line).split()) for line in lines]
        # The very last one, because the chat in our mail may imitate it.
        self.last = max(
            (n for n, line in enumerate(self.lines) if line.endswith(LAST_MARK)), default=-1
        )

    def own_lines(self) -> Iterator[str]:
        at, in_signature = self._start(), False
        while at < len(self.lines):
            line = self.lines[at]
            if (end := self._end_of_quote(at)) > at:
                yield ""
                at, in_signature = end, False
                continue
            in_signature = in_signature or line == _SIGNATURE_LINE
            yield "" if in_signature or _RULE.fullmatch(line) else line
            at += 1

    def _start(self) -> int:
        """Zero, unless the mail opens with an attribution or with a quote that has no beginning."""
        if self.last < 0 and not any(_is_marked(line) or FIRST_MARK in line for line in self.lines):
            # With no sign of our mail under an attribution, the client quoted nothing.
            first = self._next_text(0)
            is_forward = "forwarded" in "".join(self.lines[first : first + 1]).lower()
            return 0 if is_forward else first + attribution_length(self.lines[first:])
        if self.last < 0 or _is_marked(self.lines[self.last]):
            return 0
        has_beginning = any(
            FIRST_MARK in self.lines[at] or self._heading_length(at) for at in range(self.last)
        )
        return 0 if has_beginning else self.last + 1

    def _end_of_quote(self, at: int) -> int:
        """The line after the quote that begins here, or `at` itself if none does."""
        line = self.lines[at]
        if _is_marked(line):
            return self._end_of_marked(at)
        if FIRST_MARK in line:
            return self._end_of_unmarked(at)
        if length := self._heading_length(at):
            below = self._next_text(at + length)
            is_marked = below < len(self.lines) and _is_marked(self.lines[below])
            return below if is_marked else self._end_of_unmarked(at)
        return at

    def _end_of_unmarked(self, at: int) -> int:
        return self.last + 1 if self.last >= at else len(self.lines)

    def _end_of_marked(self, at: int) -> int:
        """Takes in the unmarked tails that wrapping a quote anew leaves between marked lines."""
        if self.last >= at and not _is_marked(self.lines[self.last]):
            return self.last + 1
        end = at + 1
        for n in range(at + 1, len(self.lines)):
            line = self.lines[n]
            if not line or (FIRST_MARK in line and not _is_marked(line)):
                break
            if _is_marked(line) or n < self.last:
                end = n + 1
        return end

    def _heading_length(self, at: int) -> int:
        return heading_length(self.lines[at : at + MAX_HEADING_LINES]) if self.lines[at] else 0

    def _next_text(self, at: int) -> int:
        return next((n for n in range(at, len(self.lines)) if self.lines[n]), len(self.lines))


def _is_marked(line: str) -> bool:
    return line.startswith((">", "＞"))
