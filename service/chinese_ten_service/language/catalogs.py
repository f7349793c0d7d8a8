"""The shipped languages. Their .po files are compiled in memory, so there is no build step."""

from collections.abc import Callable, Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from flask import Flask
from flask_babel import Babel, Domain, get_locale

ENGLISH = "en"
FOLDER = Path(__file__).parent / "translations"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))


class _PoFiles(Domain):  # type: ignore[misc]
    def get_translations(self) -> NullTranslations:
        return _translations(current_language())


def install(app: Flask, choose_language: Callable[[], str]) -> None:
    babel = Babel(app, locale_selector=choose_language)
    babel.domain_instance = _PoFiles()


def current_language() -> str:
    return str(get_locale() or ENGLISH)


def is_right_to_left() -> bool:
    return _locale(current_language()).text_direction == "rtl"


def own_name(language: str) -> str:
    """What a language's speakers call it."""
    return _locale(language).get_display_name() or language


def choices() -> list[tuple[str, str]]:
    return [(language, own_name(language)) for language in LANGUAGES]


def shipped(language: str | None) -> str | None:
    return language if language in LANGUAGES else None


def best_match(tags: Iterable[str]) -> str:
    """The shipped language for a browser's wishes. zh-TW gets Traditional, and zh Simplified."""
    for tag in tags:
        language, *rest = tag.replace("_", "-").lower().split("-")
        if language == "zh":
            traditional = "hans" not in rest and bool({"hant", "tw", "hk", "mo"} & set(rest))
            language = "zh_Hant" if traditional else "zh_Hans"
        if language in LANGUAGES:
            return language
    return ENGLISH


_locale = cache(Locale.parse)


@cache
def _translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return Translations(BytesIO(compiled.getvalue()))
