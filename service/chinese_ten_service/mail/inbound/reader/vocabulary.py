"""The words of a reply, from the files in `languages/`. Every language is understood at once.

The words for cards are in `chinese_ten.vocabulary`.
"""

import tomllib
from collections import defaultdict
from enum import StrEnum, auto
from pathlib import Path


class Sense(StrEnum):
    GREETING = auto()
    HARMLESS = auto()
    PRAISE = auto()
    PLAY = auto()
    CAPTURE = auto()
    SIGNATURE = auto()
    YES = auto()
    NO = auto()
    FIRM = auto()
    NEGATION = auto()
    DOUBT = auto()
    SECOND_THOUGHT = auto()
    GAME = auto()
    # No file lists these.
    CARD = auto()
    NAME = auto()
    UNKNOWN = auto()


def _read(section: str) -> dict[str, list[str]]:
    lists = defaultdict[str, list[str]](list)
    for path in sorted(Path(__file__).with_name("languages").glob("*.toml")):
        for name, text in tomllib.loads(path.read_text(encoding="utf-8"))[section].items():
            phrases = [" ".join(phrase.split()) for phrase in text.split(",")]
            lists[name] += phrases + [one.replace("'", "") for one in phrases if "'" in one]
    return lists


def _senses() -> dict[str, frozenset[Sense]]:
    senses: dict[str, frozenset[Sense]] = defaultdict(frozenset)
    for name, phrases in _read("words").items():
        for phrase in phrases:
            senses[phrase] |= {Sense(name)}
    return dict(senses)


SENSES = _senses()
COMMAND_WORDS = _read("commands")
