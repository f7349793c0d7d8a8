"""What every template, of a page or of a letter, may call."""

from flask import Flask

from chinese_ten import rank
from chinese_ten.cards import PARTNERS
from chinese_ten.moves import options
from chinese_ten_service.language import catalogs, story, words
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.web import assets, visitor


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
        options=options,
        partners=PARTNERS,
        rank=rank,
        pairs=zip,
        now=now,
        new_key=new_key,
    )
