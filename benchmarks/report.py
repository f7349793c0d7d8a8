"""Results, their targets, and the Markdown table that shows them."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

_HEADINGS = ("measure", "figure", "floor or baseline", "ratio", "target", "met")


class BenchmarkError(Exception):
    """The run went wrong in a way that would make its figures meaningless."""


class Row(NamedTuple):
    measure: str
    figure: str
    baseline: str
    ratio: str
    target: str
    met: bool


def rate_row(measure: str, rate: float, floor: float, at_least: float) -> Row:
    ratio = rate / floor
    figures = f"{rate:,.0f}/s", f"{floor:,.0f}/s", f"{ratio:.2f}"
    return Row(measure, *figures, f"at least {at_least}", ratio >= at_least)


def time_row(measure: str, seconds: float, baseline: float, at_most: float) -> Row:
    ratio = seconds / baseline
    figures = f"{seconds * 1000:.2f} ms", f"{baseline * 1000:.2f} ms", f"{ratio:.2f}"
    return Row(measure, *figures, f"at most {at_most}", ratio <= at_most)


def limit_row(measure: str, figure: float, unit: str, under: float) -> Row:
    return Row(measure, f"{figure:.3g} {unit}", "", "", f"under {under} {unit}", figure < under)


def markdown(rows: Iterable[Row]) -> str:
    body = [(*row[:-1], "yes" if row.met else "**no**") for row in rows]
    lines = [_HEADINGS, ("---",) * len(_HEADINGS), *body]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


@contextmanager
def step(name: str) -> Iterator[None]:
    """Show progress on standard error, which leaves standard output to the table."""
    started = time.monotonic()
    yield
    print(f"{time.monotonic() - started:6.1f} s  {name}", file=sys.stderr)
