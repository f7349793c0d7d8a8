"""Yes or no: to an invitation, and to a question that we asked."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from chinese_ten_service.mail.inbound.reader.moves import Line
from chinese_ten_service.mail.inbound.reader.vocabulary import Sense

_HESITATION = (Sense.NEGATION, Sense.DOUBT, Sense.SECOND_THOUGHT)


def read_consent(lines: Sequence[Line]) -> bool | None:
    """True or False if some clause says only that, and nothing beside it says otherwise."""
    said = {(answer, n) for n, line in enumerate(lines) for answer in _answers_on(line)}
    answers = {answer for answer, _ in said}
    if len(answers) != 1:
        return None
    if answers == {False}:
        return False
    beside = [token for _, n in said for token in lines[n] if token.text != "?"]
    hesitates = any(token.means(Sense.NO, *_HESITATION) and not token.is_safe for token in beside)
    takes_back = any(token.means(Sense.SECOND_THOUGHT) for line in lines for token in line)
    return None if hesitates or takes_back else True


def _answers_on(line: Line) -> set[bool]:
    answers = set()
    for _, group in groupby(line, attrgetter("clause")):
        clause = list(group)
        rest = [token for token in clause if not token.is_safe]
        if any(token.means(Sense.FIRM) for token in clause):
            rest = [token for token in rest if not token.means(Sense.UNKNOWN)]
        if rest and all(token.means(Sense.NO) for token in rest):
            answers.add(False)
        elif not rest and any(token.means(Sense.YES) for token in clause) and not _greets(clause):
            answers.add(True)
    return answers


def _greets(clause: Line) -> bool:
    """In 阿公好 the 好 is a hello."""
    is_person = len(clause[0].text) > 1 and clause[0].means(Sense.GREETING, Sense.NAME)
    return is_person and not clause[0].means(Sense.YES) and [t.text for t in clause[1:]] == ["好"]
