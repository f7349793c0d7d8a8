"""What every template, of a page or of a letter, may call."""

from collections.abc import Callable, Hashable

from flask import Flask

from chinese_ten import Card, Move, View, rank
from chinese_ten.cards import PARTNERS
from chinese_ten.moves import options
from chinese_ten_service.language import catalogs, story, words
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.web import assets, visitor


class _Fragments:
    """`{% call cached(*key) %}` renders its body once for each key and language.

    The key must hold everything that the body shows. Cards make up most of a table's page and
    of a letter, and there are only so many of them.
    """

    def __init__(self) -> None:
        self._rendered: dict[Hashable, str] = {}

    def __call__(self, *key: Hashable, caller: Callable[[], str]) -> str:
        key = (catalogs.current_language(), *key)
        if key not in self._rendered:
            self._rendered[key] = caller()
        return self._rendered[key]


def _best_first(card: Card, seen: View) -> list[Move]:
    return sorted(options(card, seen.layout), key=seen.scoring.gain, reverse=True)


def install(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.globals.update(
        words=words,
        story=story,
        catalogs=catalogs,
        visitor=visitor,
        asset=assets.asset,
        best_first=_best_first,
        partners=PARTNERS,
        rank=rank,
        pairs=zip,
        cached=_Fragments(),
        now=now,
        new_key=new_key,
    )
