"""What the player's own lines ask for: moves, chat and commands."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from chinese_ten.reading import ParsedMove, parse_written_move
from chinese_ten_service.mail.inbound.reader.words import (
    COMMAND_WORDS,
    POLITE_WORDS,
    SAY_WORDS,
    Command,
)

_MAX_COMMAND_LENGTH = 60

_COMMANDS = {word: command for command, words in COMMAND_WORDS.items() for word in words}
_POLITE = "|".join(POLITE_WORDS)
_POLITENESS = re.compile(f"^(?:{_POLITE}) ?| ?(?:{_POLITE})$")
# "Resign?" is a thought, not an order.
_MAY_BE_ASKED = ("help", "status")
# The space or colon is needed in Chinese too, where many a sentence begins with 說.
_SAY = re.compile(rf"(?:{'|'.join(SAY_WORDS)})(?:\s*[:：]|\s)(?P<text>.+)", re.I)
# Phones capitalise the command as well, so a capital alone does not make it prose.
_PROSE = re.compile(
    r"Say (?:(?:hi|hello|hey|bye|goodbye|thanks|thank you|happy \w+) (?:to|from|for)\b"
    r"|(?:when|what|no more)\W*$)"
)


@dataclass(frozen=True)
class Intent:
    """Everything that a reply asks for. Contradictory commands count as none."""

    moves: tuple[ParsedMove, ...]
    chat: tuple[str, ...]
    command: Command | None


def read_intent(lines: Sequence[str]) -> Intent:
    """What these lines ask for. They must be the player's own, in the order written."""
    written = [line.strip() for line in lines if line.strip()]
    moves = enumerate(map(parse_written_move, written))
    commands = {command for line in written if (command := _command(line))}
    return Intent(
        moves=tuple(parsed for n, parsed in moves if parsed and (n == 0 or not parsed.doubtful)),
        chat=tuple(filter(None, map(_chat, written))),
        command=commands.pop() if len(commands) == 1 else None,
    )


def _chat(line: str) -> str:
    said = _SAY.match(line)
    return said["text"].strip(" :：\u3000") if said and not _PROSE.match(line) else ""


def _command(line: str) -> Command | None:
    if len(line) > _MAX_COMMAND_LENGTH:
        return None
    text = unicodedata.normalize("NFKC", line).lower().replace("’", "'").replace("؟", "?")
    words = " ".join("".join(map(_without_decoration, text)).split())
    command = _COMMANDS.get(_POLITENESS.sub("", words.rstrip("? ")))
    return command if command in _MAY_BE_ASKED or not words.endswith("?") else None


def _without_decoration(char: str) -> str:
    """Drops emoji, invisible marks, and the punctuation that changes no meaning."""
    if unicodedata.category(char) in ("Cf", "Mn", "So", "Sk"):
        return ""
    return " " if char in '.,!~*"“”「」«»。،' else char
