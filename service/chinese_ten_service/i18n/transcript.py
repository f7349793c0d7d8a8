"""A record, and its review, as readable text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from flask_babel import gettext as _

from chinese_ten import Record
from chinese_ten.review import Decision, Review
from chinese_ten.turns import turn_number
from chinese_ten_service.common import validation
from chinese_ten_service.i18n import lessons, story, terms, words
from chinese_ten_service.queries.laid_cards import LaidCard
from chinese_ten_service.queries.replay import Board, History, Position


def transcript(record: Record, review: Review | None = None) -> str:
    # Names come from a file, and must not send control codes to a terminal.
    names = tuple(map(validation.shown_name, record.names))
    lines = [words.names(names), *terms.house_rules(record.game.rules, len(names))]
    if not record.game.deals:
        return "\n".join([*lines, _("No cards have been dealt in this game."), ""])
    history = History.of_record(replace(record, names=names))
    for deal in range(len(record.game.deals)):
        lines += ["", *_deal(history.board(Position(deal, 0, "all")), review)]
    last = history.board(Position())
    lines += ["", *_result(last), *(_summary(last, review) if review else ())]
    return "\n".join(lines) + "\n"


def _deal(board: Board, review: Review | None) -> Iterator[str]:
    names = [words.name(person.name) for person in board.people]
    yield _("Deal %(n)s, dealt by %(name)s", n=board.deal + 1, name=names[board.view.dealer])
    if board.view.commitment:
        yield _("Commitment: %(hash)s", hash=board.view.commitment)
    yield from (f"{names[seat]}: {' '.join(hand)}" for seat, hand in board.hands.items())
    yield _("Table: %(cards)s", cards=" ".join(board.view.opening))
    rated = [one for one in (review.decisions if review else ()) if one.deal == board.deal]
    for number, turn in enumerate(story.turns(board.laid), start=1):
        yield f"{number:>3}. {story.mover(turn[0], board.people, None)}: {_turn(turn)}"
        notes = [story.red_five_payment(one.stake) for one in turn if one.stake]
        for one in rated:
            notes += _rating(one, board) if turn_number(one.index) == number else []
        yield from (f"       {note}" for note in notes)


def _turn(turn: Sequence[LaidCard]) -> str:
    moves = [f"{one.move} ({one.gain:+})" if one.gain else str(one.move) for one in turn]
    return (
        moves[0] if len(moves) == 1 else _("%(move)s, flip %(flip)s", move=moves[0], flip=moves[1])
    )


def _rating(decision: Decision, board: Board) -> list[str]:
    expected = "  ".join(f"{one.move} {one.expected:.1f}" for one in decision.options)
    loss = f"{decision.loss:.1f}"
    mark = _("Gave away %(points)s.", points=loss) if decision.is_mistake else ""
    names = [person.name for person in board.people]
    return [
        " ".join(filter(None, [mark, _("Expected points: %(options)s", options=expected)])),
        *(words.plain(lessons.reason(one, names)) for one in decision.reasons),
    ]


def _result(board: Board) -> Iterator[str]:
    yield _("Par: %(par)s", par=board.view.par)
    yield from (f"{words.name(one.name)}: {board.totals[one.number]}" for one in board.people)
    yield from (story.change("left", one.number, board.people) for one in board.people if one.left)
    if board.ended:
        yield story.early_end(board.ended, board.people)
    yield story.verdict(board.people, None) if board.is_over else _("The game is unfinished.")


def _summary(board: Board, review: Review) -> Iterator[str]:
    for seat, person in enumerate(board.people):
        yield f"{words.name(person.name)}: {lessons.split(review, seat)}"
        for one in review.turning_points(seat):
            yield "  " + words.plain(lessons.mistake(one, board.deals) + " " + lessons.best(one))
