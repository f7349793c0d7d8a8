"""The game record, format ``chinese-ten/1``: a whole game as JSON."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from chinese_ten.deal import Deal
from chinese_ten.errors import BadRecord, GameError, excerpt
from chinese_ten.game import Game
from chinese_ten.notation import parse_card, parse_move
from chinese_ten.rules import Rules

FORMAT = "chinese-ten/1"
MAX_RECORD_BYTES = 1_000_000
MAX_NESTING = 32

T = TypeVar("T")
# The closing quote is optional so that an unclosed string is scanned only once.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Record:
    """A game, and the names of its players by seat.

    `by_computer` has the deal and the index, from 0, of each move made in a player's place.
    """

    names: tuple[str, ...]
    game: Game
    by_computer: frozenset[tuple[int, int]] = frozenset()

    def __post_init__(self) -> None:
        if len(self.names) != self.game.players:
            raise GameError("bad_field", field="names")
        sizes = dict(enumerate(len(deal.moves) for deal in self.game.deals))
        if not all(0 <= index < sizes.get(deal, 0) for deal, index in self.by_computer):
            raise GameError("bad_field", field="by_computer")

    def to_dict(self) -> dict[str, Any]:
        game = self.game
        record: dict[str, Any] = {
            "format": FORMAT,
            "players": list(self.names),
            "rules": game.rules.to_dict(),
            "length": game.length,
            "deals": [_deal_to_dict(deal) for deal in game.deals],
        }
        if game.ended:
            record["ended"] = game.ended._asdict()
        if game.left:
            record["left"] = sorted(game.left)
        if self.by_computer:
            record["by_computer"] = [
                sorted(index for deal, index in self.by_computer if deal == number)
                for number in range(len(game.deals))
            ]
        return record


def write_record(record: Record) -> str:
    """The record as JSON. It holds every deck, so keep it from players until the game is over."""
    return json.dumps(record.to_dict(), ensure_ascii=False)


def read_record(data: bytes | str) -> Record:
    """Replay a record, checking every move. Raises `BadRecord` with the place and the cause."""
    with _blaming():
        fields = _load_json(data)
        if not isinstance(fields, dict) or "format" not in fields:
            raise GameError("not_a_record")
        if fields["format"] != FORMAT:
            raise GameError("unknown_format", format=excerpt(fields["format"]))
        names, deals = _list(fields, "players", str), _list(fields, "deals", dict)
        rules = Rules.from_dict(_field(fields, "rules", dict, {}))
        game = Game(len(names), rules, _field(fields, "length", int, len(deals)))
        for number, deal in enumerate(deals, start=1):
            game = _replay_deal(game, deal, number)
        return Record(tuple(names), _with_departures(game, fields), _by_computer(fields))


def _deal_to_dict(deal: Deal) -> dict[str, Any]:
    salt = {} if deal.salt is None else {"salt": deal.salt}
    moves = [str(move) for move in deal.moves]
    return {"dealer": deal.dealer, "deck": list(deal.deck), **salt, "moves": moves}


def _replay_deal(game: Game, deal: Mapping[str, Any], number: int) -> Game:
    with _blaming(number):
        deck = [parse_card(card) for card in _list(deal, "deck", str)]
        salt = None if deal.get("salt") is None else _field(deal, "salt", str)
        game = game.deal(_field(deal, "dealer", int), deck, salt)
        moves = _list(deal, "moves", str)
    for index, move in enumerate(moves, start=1):
        with _blaming(number, index):
            game = game.play(parse_move(move))
    return game


def _with_departures(game: Game, fields: Mapping[str, Any]) -> Game:
    for seat in _list(fields, "left", int, []):
        game = game.leave(seat)
    if fields.get("ended") is None:
        return game
    ended = _field(fields, "ended", dict)
    if ended.get("reason") not in ("resigned", "expired"):
        raise GameError("bad_field", field="reason")
    at_fault = None if ended.get("seat") is None else _field(ended, "seat", int)
    return game.end(ended["reason"], at_fault)


def _by_computer(fields: Mapping[str, Any]) -> frozenset[tuple[int, int]]:
    deals = enumerate(_list(fields, "by_computer", list, []))
    return frozenset((n, _checked(index, "by_computer", int)) for n, of in deals for index in of)


@contextmanager
def _blaming(deal: int | None = None, move: int | None = None) -> Iterator[None]:
    try:
        yield
    except BadRecord:
        raise
    except GameError as cause:
        raise BadRecord.at(cause, deal, move) from None


def _field(fields: Mapping[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    value = fields.get(name)
    return _checked(default if value is None else value, name, kind)


def _list(
    fields: Mapping[str, Any], name: str, kind: type[T], default: list[T] | None = None
) -> list[T]:
    return [_checked(item, name, kind) for item in _field(fields, name, list, default)]


def _checked(value: object, name: str, kind: type[T]) -> T:
    # The exact type, because JSON's true would pass as an integer.
    if type(value) is not kind or (isinstance(value, str) and _SURROGATE.search(value)):
        raise GameError("bad_field", field=name)
    return value


def _load_json(data: bytes | str) -> object:
    if len(data) > MAX_RECORD_BYTES:
        raise GameError("too_large")
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise GameError("not_text") from None
    _check_nesting(text)
    try:
        return json.loads(text.lstrip("\ufeff"), parse_int=_integer)
    except json.JSONDecodeError as error:
        raise GameError("not_json", line=error.lineno, column=error.colno) from None


def _integer(digits: str) -> int | float:
    # No field holds a long number, and Python refuses to read a very long one as an integer.
    return int(digits) if len(digits) < 20 else float(digits)


def _check_nesting(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_NESTING:
            raise GameError("too_deep")
