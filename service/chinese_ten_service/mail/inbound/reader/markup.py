"""HTML as the lines that a reader sees, with ``>`` before those in a blockquote."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from chinese_ten_service.mail.inbound.reader.limits import MAX_HTML_DEPTH, MAX_HTML_TAGS, Unreadable

_BLOCKS = {
    *("address", "article", "blockquote", "body", "center", "dd", "div", "dl", "dt", "footer"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "ol", "p", "pre"),
    *("section", "table", "tr", "ul"),
}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
_CLOSED_BY_A_SIBLING = {"dd", "dt", "li", "p", "td", "th", "tr"}
# What is struck out was taken back.
_UNSEEN = {"script", "style", "template", "title", "xml", "del", "s", "strike"}
_HIDING_STYLE = re.compile(r"display:\s*none|mso-hide:\s*all|line-through")
_PREFORMATTED_STYLE = re.compile(r"white-space:\s*pre")


class _Element(NamedTuple):
    """An open element, with what it inherits from those around it."""

    tag: str = ""
    quoted: bool = False
    hidden: bool = False
    preformatted: bool = False

    def child(self, tag: str, style: str) -> "_Element":
        return _Element(
            tag,
            self.quoted or tag == "blockquote",
            self.hidden or tag in _UNSEEN or bool(_HIDING_STYLE.search(style)),
            self.preformatted or tag == "pre" or bool(_PREFORMATTED_STYLE.search(style)),
        )


class _Flattener(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._pieces: list[str] = []
        self._is_quoted = False
        self._open = [_Element()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS or tag == "br":
            self._end_line()
        elif tag in ("td", "th"):
            self._pieces.append(" ")
        if tag in _CLOSED_BY_A_SIBLING and self._open[-1].tag == tag:
            self._open.pop()
        if tag not in _VOID:
            self._open.append(self._open[-1].child(tag, (dict(attrs).get("style") or "").lower()))
        if len(self._open) > MAX_HTML_DEPTH:
            raise Unreadable("The HTML of the message is nested too deeply.")

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_line()
        if any(element.tag == tag for element in reversed(self._open)):
            while self._open.pop().tag != tag:
                pass  # Whatever was left open inside ends with it.
        if tag == "blockquote":
            self.lines.append("")

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.hidden:
            return
        first, *others = data.split("\n") if element.preformatted else [data]
        self._add(first)
        for text in others:
            self._end_line()
            self._add(text)

    def _end_line(self) -> None:
        if text := " ".join("".join(self._pieces).split()):
            self.lines.append(f"> {text}" if self._is_quoted else text)
        self._pieces.clear()
        self._is_quoted = False

    def _add(self, text: str) -> None:
        self._pieces.append(text)
        self._is_quoted = self._is_quoted or self._open[-1].quoted


def html_lines(html: str) -> list[str]:
    """The visible lines of a document. Raises `Unreadable`."""
    if html.count("<") > MAX_HTML_TAGS:
        raise Unreadable("The HTML of the message has too many tags.")
    flattener = _Flattener()
    try:
        # Word writes <![if …]>, which browsers take for a comment and this parser may choke on.
        # The <br> flushes the last line. close() would too, but in quadratic time if a tag is open.
        flattener.feed(html.replace("<![", "<!") + "<br>")
    except ValueError as error:  # A character reference of thousands of digits.
        raise Unreadable("The HTML of the message is broken.") from error
    return flattener.lines
