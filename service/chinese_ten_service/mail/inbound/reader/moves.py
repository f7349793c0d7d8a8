"""Which move a reply makes: one to play, one to ask about, or none.

A move is played only when every other word on its line is known to be harmless, and no other line
could take it back. When in doubt we ask, which is cheap.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from chinese_ten import GameError, Move, View, pairs, rank, suit
from chinese_ten.errors import N_
from chinese_ten.reading import Named, ParsedMove, resolve
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.mail.inbound.reader.tokens import Form, Token
from chinese_ten_service.mail.inbound.reader.vocabulary import Sense

Line = Sequence[Token]

# On a line with more than this, a "not" or a "maybe" is family news, and not about the move.
UNKNOWN_WORDS_IN_A_REMARK = 2

_CORRECTING = (Sense.NO, Sense.SECOND_THOUGHT)

NO_MOVE = N_("We could not find your move. Put just the card on a line of its own.")
SEVERAL = N_("Your mail says more than one thing. Which move do you mean?")
NEGATED = N_("Your mail names a card that you do not want to play. Which move do you mean?")


class Choice(NamedTuple):
    move: Move
    is_certain: bool


def choose_move(lines: Sequence[Line], view: View) -> Choice:
    """Raises `UserError` or `GameError` to say why the reply makes none."""
    choices, errors = {}, []
    for number, line in enumerate(lines):
        try:
            if move := _move_on(line, view):
                choices[number] = Choice(move, _is_plain(lines, number))
        except (UserError, GameError) as error:
            errors.append(error)
    if not choices:
        raise errors[0] if errors else UserError(NO_MOVE)
    certain = {number: one for number, one in choices.items() if one.is_certain}
    # A line that corrects the move counts, and one that only mentions a card does not.
    corrections = [n for n in choices if any(t.means(*_CORRECTING) for t in lines[n])]
    moves = {choices[number].move for number in [*(certain or choices), *corrections]}
    if len(moves) > 1:
        raise UserError(SEVERAL)
    others = [line for number, line in enumerate(lines) if number not in certain]
    is_certain = bool(certain) and not any(could_take_back(line, view) for line in others)
    return Choice(moves.pop(), is_certain)


def could_mean_a_move(lines: Sequence[Line], view: View) -> bool:
    """Whether the lines could be about this deal, even if they do not settle on a move in it."""
    with suppress(UserError, GameError):
        return bool(choose_move(lines, view))
    firsts = (cards[0].card for cards in map(cards_on, lines) if cards)
    return any(card and card.among(view.playable) for card in firsts)


def cards_on(line: Line) -> list[Token]:
    """Those that are surely cards, and those that the rest of the line shows to be."""
    is_safe, cards = all(token.is_safe for token in line), []
    stands_alone = sum(token.card is not None for token in line) == 1
    for at, token in enumerate(line):
        beside = [one for one in line[max(at - 1, 0) : at + 2] if one.clause == token.clause]
        has_a_verb = any(one.means(Sense.PLAY, Sense.CAPTURE) for one in beside)
        if (
            token.form in (Form.CLEAR, Form.LETTERS)
            or (token.form is Form.RANK and (is_safe or _follows_play(line, at)))
            or (token.form is Form.WORD and is_safe and (has_a_verb or stands_alone))
        ):
            cards.append(token)
    return cards


def could_take_back(line: Line, view: View) -> bool:
    """Whether a line without the move could be a second thought, or name another card."""
    if any(token.means(Sense.SECOND_THOUGHT) for token in line) or _names_a_card(line, view):
        return True
    doubts = [t for t in line if t.means(Sense.NO, Sense.NEGATION, Sense.DOUBT) and not t.is_safe]
    is_about_game = any(token.means(Sense.GAME) for token in line)
    if _is_news(line):
        opening = next(token for token in line if not token.is_safe)
        return (is_about_game and bool(doubts)) or opening.means(Sense.NO, Sense.NEGATION)
    # "How are you?" is a greeting, and "OK?" is not.
    is_a_greeting = len(line) > 1 and [token.text for token in doubts] == ["?"]
    is_a_greeting = is_a_greeting and not line[-2].means(Sense.YES)
    if is_about_game:
        return not all(token.is_safe for token in line)
    return bool(doubts) and not is_a_greeting


def _names_a_card(line: Line, view: View) -> bool:
    """A number in family news is no card, and neither are initials that nobody could play."""
    cards, in_play = cards_on(line), (*view.playable, *view.layout)
    for token in line:
        is_spelled = token.form is Form.RANK and token.text.isascii() and not token.text.isdigit()
        could_be_played = token.card is not None and bool(token.card.among(in_play))
        if token.form is Form.CLEAR or (could_be_played and (token in cards or is_spelled)):
            return True
    return False


def _is_news(line: Line) -> bool:
    """Two Chinese characters make about one word."""
    unknown = [token.text for token in line if token.means(Sense.UNKNOWN)]
    return sum(0.5 if len(word) == 1 else 1 for word in unknown) > UNKNOWN_WORDS_IN_A_REMARK


def _move_on(line: Line, view: View) -> Move | None:
    tokens = cards_on(line)
    cards = list(dict.fromkeys(token.card for token in tokens if token.card))
    held = [card for card in cards if card.among(view.playable)]
    # In "7H takes 3", the three is the one on the table, even with another in hand.
    if any(card.suit or not card.among(view.layout) for card in held[1:]):
        raise UserError(SEVERAL)
    if (held or (cards and view.flipped)) and _in_a_clause_with(
        tokens, line, Sense.NO, Sense.NEGATION
    ):
        raise UserError(NEGATED)
    played = held[0] if held else _taker(line, cards, view)
    if not _is_clean(line):
        return _likeliest(played, cards, view) if played else None
    if played is None and not (
        len(line) == len(tokens) or any(t.form is Form.CLEAR for t in tokens)
    ):
        return None
    played = played or cards[0]  # It cannot be played, and the engine will say why.
    return resolve(ParsedMove(played, tuple(c for c in cards if c != played), False), view)


def _likeliest(played: Named, cards: Sequence[Named], view: View) -> Move:
    """Among unknown words, a card that cannot be taken is probably only being talked about."""
    moves = set()
    for target in [card for card in cards if card != played]:
        with suppress(GameError):
            moves.add(resolve(ParsedMove(played, (target,), False), view))
    if len(moves) > 1:
        raise UserError(SEVERAL)
    return moves.pop() if moves else resolve(ParsedMove(played, (), False), view)


def _taker(line: Line, cards: Sequence[Named], view: View) -> Named | None:
    """For "take the 3D", or just "3D" after a flip: the one card that can."""
    if len(cards) != 1 or not (view.flipped or any(t.means(Sense.CAPTURE) for t in line)):
        return None
    takers = {
        Named(rank(c), suit(c))
        for c in view.playable
        for other in cards[0].among(view.layout)
        if pairs(c, other)
    }
    return takers.pop() if len(takers) == 1 else None


def _follows_play(line: Line, at: int) -> bool:
    return at > 0 and line[at - 1].means(Sense.PLAY, Sense.CAPTURE)


def _in_a_clause_with(cards: Sequence[Token], line: Line, *senses: Sense) -> bool:
    clauses = {card.clause for card in cards}
    return any(token.means(*senses) and token.clause in clauses for token in line)


def _is_clean(line: Line) -> bool:
    cards = cards_on(line)
    is_known = all(token in cards if token.card else token.is_safe for token in line)
    return is_known and not _in_a_clause_with(cards, line, Sense.PRAISE)


def _is_plain(lines: Sequence[Line], number: int) -> bool:
    """Whether the line is clean, and its card is not a word, a number or someone's initials."""
    line = lines[number]
    cards = cards_on(line)
    if not _is_clean(line):
        return False
    at, form = line.index(cards[0]), cards[0].form
    nearby = line[max(at - 2, 0) : at + 2]
    if any(t.form is Form.CLEAR for t in cards) or any(
        t.means(Sense.PLAY, Sense.CAPTURE) and t.text != "on" for t in nearby
    ):
        return True
    before = [token for earlier in lines[:number] for token in earlier] + list(line[:at])
    opens_the_mail = all(token.means(Sense.GREETING, Sense.NAME) for token in before)
    # Initials end a mail, so letters with more than kisses after them on their line are a card.
    goes_on = any(t.means(Sense.HARMLESS) and t.text.strip("xo") for t in line[at + 1 :])
    return (opens_the_mail and form is not Form.WORD) or (goes_on and form is Form.LETTERS)
