"""The exact notation of records and logs: ``KD``, ``7Hx3S``, ``KDxKCxKHxKS``."""

from functools import lru_cache

from chinese_ten.cards import PARTNERS, Card
from chinese_ten.errors import UnreadableMove, excerpt
from chinese_ten.moves import Move


def parse_card(text: str) -> Card:
    """Read a card's code in either case. ``TD`` is the ten of diamonds."""
    code = text.strip().upper()
    card = "10" + code[1:] if code.startswith("T") else code
    if card not in PARTNERS:
        raise UnreadableMove("not_a_card", text=excerpt(text))
    return card


@lru_cache(maxsize=1024)  # Replays read the same few hundred moves over and over.
def parse_move(text: str) -> Move:
    """Read a move in record notation, where every captured card is named."""
    card, *captured = map(parse_card, text.replace("X", "x").split("x"))
    return Move(card, tuple(captured))
