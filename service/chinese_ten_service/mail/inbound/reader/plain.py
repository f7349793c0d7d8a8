"""Plain text as the lines that its writer typed, before the client wrapped them.

Wrapping matters because it can leave the last word of a sentence, "7H.", alone on a line.
"""

import re
from collections.abc import Iterable, Iterator

# Clients wrap at 72 to 78 columns.
_NARROWEST_WRAP = 72
_WIDEST_WRAP = 78
_SENTENCE_ENDS = tuple(".!?:。！？：؟")
_CAPITALISED = re.compile(r"[A-Z][a-z]")


def plain_lines(text: str) -> list[str]:
    # QQ Mail leaves these entities in the plain text that it makes from HTML.
    return text.replace("&nbsp;", " ").replace("&gt;", ">").replace("&lt;", "<").splitlines()


def unflow(lines: Iterable[str], *, delete_space: bool) -> Iterator[str]:
    """The paragraphs of format=flowed text (RFC 3676)."""
    pieces: list[str] = []
    quote = ""
    for line in lines:
        text = line.lstrip(">")
        marks, text = line[: len(line) - len(text)], text.removeprefix(" ")
        if pieces and (marks != quote or text == "-- "):
            yield quote + "".join(pieces)
            pieces = []
        quote, flows = marks, text.endswith(" ") and text != "-- "
        pieces.append(text[:-1] if flows and delete_space else text)
        if not flows:
            yield quote + "".join(pieces)
            pieces = []
    yield quote + "".join(pieces)


def unwrap(lines: Iterable[str]) -> list[str]:
    """The lines, with those joined that a client seems to have broken without saying so."""
    paragraphs: list[list[str]] = []
    for line in lines:
        if paragraphs and _runs_on(paragraphs[-1][-1], line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return [" ".join(paragraph) for paragraph in paragraphs]


def _runs_on(above: str, line: str) -> bool:
    if not above or not line or above.endswith(_SENTENCE_ENDS) or _CAPITALISED.match(line):
        return False
    first_word = line.partition(" ")[0]
    is_full = len(above) + len(" ") + len(first_word) > _NARROWEST_WRAP
    return is_full and len(first_word) < len(above) <= _WIDEST_WRAP
