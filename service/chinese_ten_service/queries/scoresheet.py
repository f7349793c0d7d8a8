"""Where a match stands. It holds nothing that is hidden, apart from the reader's own links."""

from typing import NamedTuple

from chinese_ten import Game
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.game import Ending
from chinese_ten_service.game import match
from chinese_ten_service.game.table import Table


class DealLine(NamedTuple):
    number: int
    scores: tuple[int, ...]
    is_over: bool
    # These two are for deals side by side.
    link_key: str | None = None
    my_turn: bool = False


class Standing(NamedTuple):
    """A game of several deals, whether they run side by side or one after another."""

    id: str
    is_together: bool
    status: str
    length: int
    deals: tuple[DealLine, ...]
    scores: tuple[int, ...]
    par: int
    winners: tuple[int, ...]
    ended: Ending | None
    is_over: bool
    seq: int

    @property
    def progress(self) -> float:
        return self.seq / (MOVES_PER_DEAL * self.length)

    @property
    def waiting(self) -> list[DealLine]:
        return [deal for deal in self.deals if deal.my_turn]


class Placing(NamedTuple):
    place: int  # From 1. Equal scores share one.
    over_par: int


def standing_of(table: Table, seat: int | None) -> Standing | None:
    together, game = table.setup.deals_together, match.whole_game(table)
    if game.length == 1 and not together:
        return None
    lines = [
        DealLine(number, deal.scores(game.scoring), deal.is_over or game.is_over)
        for number, deal in enumerate(game.deals)
    ]
    if together and seat is not None:
        lines = [_for_seat(line, table.deals[line.number], seat) for line in lines]
    length = together or game.length
    return Standing(
        id=table.setup.match_id,
        is_together=bool(together),
        status=match.status_of(table),
        length=length,
        deals=tuple(lines),
        scores=game.scores,
        par=game.scoring.par * length,
        winners=game.winners,
        ended=game.ended,
        is_over=game.is_over,
        seq=game.seq,
    )


def placing_of(game: Game, seat: int) -> Placing | None:
    """Only a game that was played out has placings, and only for those who stayed."""
    if not game.is_over or game.ended or seat in game.left:
        return None
    scores = game.scores
    better = sum(score > scores[seat] for n, score in enumerate(scores) if n not in game.left)
    return Placing(better + 1, scores[seat] - game.par)


def _for_seat(line: DealLine, table: Table, seat: int) -> DealLine:
    my_turn = table.game.turn == seat and seat not in table.game.left
    return line._replace(link_key=table.seats[seat].link_key, my_turn=my_turn)
