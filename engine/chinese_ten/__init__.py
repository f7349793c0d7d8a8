"""Chinese Ten (撿紅點) as a library: no clock, no I/O, and only the standard library.

The names exported here and by `chinese_ten.bots` are the public API.
"""

from chinese_ten.cards import DECK, Card, is_red, pairs, rank, suit
from chinese_ten.errors import AmbiguousMove, BadRecord, GameError, IllegalMove, UnreadableMove
from chinese_ten.game import Game
from chinese_ten.moves import Move
from chinese_ten.reading import read_move
from chinese_ten.record import Record, read_record, write_record
from chinese_ten.rules import Rules
from chinese_ten.views import View, view

__all__ = [
    "DECK",
    "AmbiguousMove",
    "BadRecord",
    "Card",
    "Game",
    "GameError",
    "IllegalMove",
    "Move",
    "Record",
    "Rules",
    "UnreadableMove",
    "View",
    "is_red",
    "pairs",
    "rank",
    "read_move",
    "read_record",
    "suit",
    "view",
    "write_record",
]
