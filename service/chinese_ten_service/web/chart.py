"""The geometry of the charts: a deal's scores, and figures over time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten_service.queries.replay import Board

WIDTH, HEIGHT, MARGIN = 320, 120, 8


class Chart(NamedTuple):
    lines: list[str]  # The points of each seat's polyline.
    par: int
    par_y: float
    step_x: float


def chart_of(board: Board) -> Chart:
    par = board.view.scoring.par
    scores = [score for line in board.score_lines for score in line]
    low, high = min(0, *scores), max(par + 15, *scores)

    def x(step: int) -> float:
        return round(MARGIN + (WIDTH - 2 * MARGIN) * step / MOVES_PER_DEAL, 1)

    def y(score: int) -> float:
        return round(HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * (score - low) / (high - low), 1)

    lines = [
        " ".join(f"{x(step)},{y(score)}" for step, score in enumerate(line))
        for line in board.score_lines
    ]
    return Chart(lines, par, y(par), x(board.step))


class Plot(NamedTuple):
    lines: list[str]
    zero_y: float
    reach: int  # The value at the top edge.


def plot_of(series: Sequence[Sequence[float]]) -> Plot:
    """Series of equal length, on one scale with zero in the middle."""
    reach = math.ceil(max([1, *(abs(value) for line in series for value in line)]))

    def point(index: int, value: float, count: int) -> str:
        x = MARGIN + (WIDTH - 2 * MARGIN) * index / max(count - 1, 1)
        return f"{x:.1f},{HEIGHT / 2 - (HEIGHT / 2 - MARGIN) * value / reach:.1f}"

    lines = [" ".join(point(n, v, len(line)) for n, v in enumerate(line)) for line in series]
    return Plot(lines, HEIGHT / 2, reach)
