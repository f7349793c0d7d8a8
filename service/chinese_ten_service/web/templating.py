"""What every template, of a page or of a mail, may call."""

from collections.abc import Iterable
from hashlib import sha256
from operator import itemgetter

from flask import Flask

from chinese_ten import Card, Move, View, rank
from chinese_ten.cards import PARTNERS
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.moves import options
from chinese_ten_service.game import chat
from chinese_ten_service.i18n import catalogs, clubs, lessons, story, terms, words
from chinese_ten_service.i18n.titles import shown_title
from chinese_ten_service.links import Purpose
from chinese_ten_service.site import current_site
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.web import assets, visitor

_TAKES = {card: rank(min(partners)) for card, partners in PARTNERS.items()}


def _ways_to_lay(cards: Iterable[Card], seen: View) -> dict[Card, list[tuple[Move, int]]]:
    """Each card's moves with their gains, the best first."""
    gain = seen.scoring.gain
    rated = {card: [(move, gain(move)) for move in options(card, seen.layout)] for card in cards}
    return {card: sorted(moves, key=itemgetter(1), reverse=True) for card, moves in rated.items()}


def install(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.globals.update(
        words=words,
        shown_title=shown_title,
        story=story,
        terms=terms,
        lessons=lessons,
        club_words=clubs,
        catalogs=catalogs,
        visitor=visitor,
        asset=assets.asset,
        ways_to_lay=_ways_to_lay,
        takes=_TAKES,
        rank=rank,
        moves_per_deal=MOVES_PER_DEAL,
        per_language=catalogs.per_language,
        chat_lines_shown=chat.LINES_SHOWN,
        now=now,
        new_key=new_key,
        link_to=lambda purpose, key: current_site().links.url(Purpose(purpose), key),
        site_url=lambda path: current_site().links.page(path),
        fingerprint=lambda text: sha256(text.encode()).hexdigest(),
    )
