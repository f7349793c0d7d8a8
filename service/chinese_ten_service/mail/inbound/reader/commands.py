"""Lines that are a command, such as "nudge" or "away 7", and lines for the chat."""

import re
from typing import NamedTuple

from chinese_ten.reading import parse_written_move
from chinese_ten_service.mail.inbound.reader.tokens import plain, tokens_of
from chinese_ten_service.mail.inbound.reader.vocabulary import COMMAND_WORDS, Sense

_LONGEST_COMMAND, _MOST_WORDS = 80, 24
# "Resign?" is a thought, not an order.
_MAY_BE_ASKED = ("help", "status", "rematch")
_WITH_ARGUMENT = ("say", "away", "days", "zone", "next")
_NAMES = {
    word: name
    for name, words in COMMAND_WORDS.items()
    if name not in _WITH_ARGUMENT
    for word in words
}


def _any_of(name: str) -> str:
    return "|".join(map(re.escape, sorted(COMMAND_WORDS[name], key=len, reverse=True)))


_AWAY = re.compile(rf"(?:{_any_of('away')})[: ]*(?P<argument>\d{{1,4}})? ?(?:{_any_of('days')})?")
_ZONE = re.compile(rf"(?:{_any_of('zone')})(?:[: ]+|(?<![a-z])|$)(?P<argument>.*)")
_NEXT = re.compile(rf"(?:{_any_of('next')})[: ]*(?P<move>.{{1,40}})")
# The space or colon is needed in Chinese too, where many a sentence begins with 說.
_SAY = re.compile(rf"(?:{_any_of('say')})(?:\s*[:：]|\s)(?P<text>.+)", re.I)
# Phones capitalise the command as well, so a capital alone does not make it prose.
_PROSE = re.compile(
    r"Say (?:(?:hi|hello|hey|bye|goodbye|thanks|thank you|happy \w+) (?:to|from|for)\b"
    r"|(?:when|what|no more)\W*$)"
)


class Command(NamedTuple):
    name: str
    argument: str = ""


def chat_in(line: str) -> str:
    said = _SAY.match(line)
    return said["text"].strip(" :：\u3000") if said and not _PROSE.match(line) else ""


def queued_in(line: str) -> str:
    """The move in "next QS". It must be just a move, as many a sentence begins with "next"."""
    found = _NEXT.fullmatch(plain(line[:_LONGEST_COMMAND]).lower().strip(" ,;"))
    return found["move"] if found and parse_written_move(found["move"]) else ""


def command_in(line: str) -> Command | None:
    """The line's command, which may have a greeting or thanks on either side."""
    if len(line) > _LONGEST_COMMAND or len(plain(line)) > _LONGEST_COMMAND:
        return None
    text, tokens = plain(line).lower(), tokens_of(line)
    if len(tokens) > _MOST_WORDS:
        return None
    is_asked = any(token.text == "?" for token in tokens)
    polite = [
        t.text == "?" or t.means(Sense.GREETING, Sense.HARMLESS, Sense.SIGNATURE) for t in tokens
    ]
    # The command is as short as it can be, or thanks would become part of a zone's name.
    for last in (n for n in range(len(tokens)) if all(polite[n + 1 :])):
        for first in (n for n in range(last + 1) if all(polite[:n])):
            command = _exactly(
                text[tokens[first].start : tokens[last].start + len(tokens[last].text)]
            )
            if command and (command.name in _MAY_BE_ASKED or not is_asked):
                return command
    return None


def _exactly(text: str) -> Command | None:
    if text in _NAMES:
        return Command(_NAMES[text])
    for name, pattern in (("away", _AWAY), ("zone", _ZONE)):
        if found := pattern.fullmatch(text):
            return Command(name, found["argument"] or "")
    return None
