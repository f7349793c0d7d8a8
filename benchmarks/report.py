"""Results, and the Markdown table that shows them."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

_HEADINGS = ("measure", "figure", "floor or baseline", "ratio")


class BenchmarkError(Exception):
    """The run went wrong in a way that would make its figures meaningless."""


class Row(NamedTuple):
    measure: str
    figure: str
    baseline: str = ""
    ratio: str = ""


def rate_row(measure: str, rate: float, floor: float) -> Row:
    return Row(measure, f"{rate:,.0f}/s", f"{floor:,.0f}/s", f"{rate / floor:.3f}")


def time_row(measure: str, seconds: float, baseline: float) -> Row:
    times = f"{seconds * 1000:.2f} ms", f"{baseline * 1000:.2f} ms"
    return Row(measure, *times, f"{seconds / baseline:.2f}")


def figure_row(measure: str, figure: float, unit: str) -> Row:
    return Row(measure, f"{figure:.3g} {unit}")


def markdown(rows: Iterable[Row]) -> str:
    lines = [_HEADINGS, ("---",) * len(_HEADINGS), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


@contextmanager
def step(name: str) -> Iterator[None]:
    """Show progress on standard error, which leaves standard output to the table."""
    started = time.monotonic()
    yield
    print(f"{time.monotonic() - started:6.1f} s  {name}", file=sys.stderr)
