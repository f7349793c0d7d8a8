"""What can go wrong, in a player's words.

An error keeps its template and parameters apart, so that a caller can translate it.
"""

from typing import Any


def N_(template: str) -> str:
    """Mark a text for translation without translating it yet."""
    return template


MESSAGES = {
    "unreadable": N_("That is not a move. Name a card by its rank and suit (S, H, D or C)."),
    "which_card": N_("Which card do you mean: %(cards)s?"),
    "no_turn": N_("There is no turn to play: the cards have run out or the game is over."),
    "not_your_turn": N_("It is not your turn."),
    "not_in_hand": N_("%(card)s is not in the hand."),
    "not_flipped": N_("The flipped card is %(flipped)s, not %(card)s."),
    "not_in_layout": N_("%(card)s is not on the table."),
    "no_pair": N_("%(card)s does not pair with %(other)s."),
    "must_capture": N_("%(card)s must capture: it pairs with %(cards)s."),
    "one_only": N_("%(card)s captures one card only."),
    "takes_all": N_("%(card)s is the fourth of its rank, so it captures all of %(cards)s."),
    "players": N_("A game has 2 to 4 players."),
    "length": N_("A game has 1 to 12 deals."),
    "unknown_rule": N_("The house rule “%(rule)s” is unknown."),
    "rule_value": N_("The house rule “%(rule)s” cannot be %(value)s."),
    "not_a_card": N_("“%(text)s” is not a card."),
    "card_twice": N_("The deck holds %(card)s twice."),
    "deck_size": N_("The deck has %(count)s cards instead of 52."),
    "no_such_seat": N_("There is no seat %(seat)s."),
    "wrong_dealer": N_("The deal passes to seat %(seat)s."),
    "no_deal_due": N_("No deal is due: the last one is unfinished, or the game is over."),
    "not_dealt": N_("The cards have not been dealt."),
    "already_over": N_("The game is already over."),
    "too_large": N_("A record may be 1 MB at most."),
    "too_deep": N_("The file is nested too deeply to be a record."),
    "not_text": N_("The file is not text in UTF-8, UTF-16 or UTF-32."),
    "not_json": N_(
        "The file is not valid JSON: see line %(line)s, column %(column)s. "
        "Of a game’s two downloads, use the record (.json) and not the text."
    ),
    "not_a_record": N_("The file is not a record: it has no “format”."),
    "unknown_format": N_("The format “%(format)s” is unknown. This version reads chinese-ten/1."),
    "bad_field": N_("“%(field)s” is missing or has the wrong kind of value."),
}


class GameError(ValueError):
    """Something that the rules or the record format do not allow.

    ``code`` names the cause and ``params`` holds the details.
    """

    def __init__(self, code: str, **params: object) -> None:
        super().__init__(code)
        self.code = code
        self.params: dict[str, Any] = params

    @property
    def template(self) -> str:
        return MESSAGES[self.code]

    def __str__(self) -> str:
        return self.template % self.params


class UnreadableMove(GameError):
    """The text is not a move at all."""


class AmbiguousMove(GameError):
    """The text could mean more than one card."""


class IllegalMove(GameError):
    """The move is clear, and the rules forbid it."""


class BadRecord(GameError):
    """A record that cannot be replayed. ``deal`` and ``move`` count from 1, where known."""

    deal: int | None = None
    move: int | None = None

    @classmethod
    def at(cls, cause: GameError, deal: int | None = None, move: int | None = None) -> "BadRecord":
        error = cls(cause.code, **cause.params)
        error.deal, error.move = deal, move
        return error

    @property
    def place(self) -> str:
        """A template that puts the deal and the move before the cause."""
        if self.move:
            return N_("Deal %(deal)s, move %(move)s: %(cause)s")
        return N_("Deal %(deal)s: %(cause)s") if self.deal else "%(cause)s"

    def __str__(self) -> str:
        return self.place % {"deal": self.deal, "move": self.move, "cause": super().__str__()}


def excerpt(value: object) -> str:
    """A short, printable piece of somebody's input, safe to quote in a message."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[:41])
    return text if len(text) <= 40 else text[:40] + "…"
