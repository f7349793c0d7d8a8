"""The geometry of the score chart on the replay board."""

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
