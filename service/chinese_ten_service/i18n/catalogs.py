"""The shipped languages, and which of them is in use. Flask-Babel does the translating."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from babel import Locale
from babel.support import Translations
from flask import Flask
from flask_babel import Babel, get_locale, get_translations
from jinja2 import Template

ENGLISH = "en"
FOLDER = Path(__file__).parent / "translations"
LANGUAGES = (ENGLISH, *sorted(path.parts[-3] for path in FOLDER.glob("*/*/messages.mo")))

P = ParamSpec("P")
T = TypeVar("T")
_rendering_in: ContextVar[str | None] = ContextVar("rendering_in", default=None)


class _Template(Template):
    def render(self, *args: Any, **context: Any) -> str:
        before = _rendering_in.set(current_language())
        try:
            return super().render(*args, **context)
        finally:
            _rendering_in.reset(before)


def install(app: Flask, choose_language: Callable[[], str]) -> None:
    Babel(app, locale_selector=choose_language, default_translation_directories=str(FOLDER))
    # Asking Flask-Babel for the language at each of a page's hundred words takes a fifth of the
    # page's time. So a template asks once, and remembers its translations.
    app.jinja_env.template_class = _Template
    translate = per_language(lambda text: get_translations().gettext(text))
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        translate, lambda *forms: get_translations().ngettext(*forms), newstyle=True
    )
    app.jinja_env.globals["_"] = app.jinja_env.globals["gettext"]


def current_language() -> str:
    return _rendering_in.get() or _code_of(get_locale() or _locale(ENGLISH))


def per_language(phrase: Callable[P, T]) -> Callable[P, T]:
    """Remember what a function or a macro has said, if only its arguments and language matter."""

    @lru_cache(maxsize=4096)
    def in_language(language: str, *args: Any, **options: Any) -> T:
        return phrase(*args, **options)

    @wraps(phrase)
    def remembered(*args: P.args, **options: P.kwargs) -> T:
        return in_language(current_language(), *args, **options)  # type: ignore[arg-type]

    return remembered


@per_language
def is_right_to_left() -> bool:
    return _locale(current_language()).text_direction == "rtl"


@cache
def own_name(language: str) -> str:
    """What a language's speakers call it."""
    return _locale(language).get_display_name() or language


def choices() -> dict[str, str]:
    return {language: own_name(language) for language in LANGUAGES}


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
_code_of = cache(Locale.__str__)


@cache
def in_every_language(text: str) -> dict[str, str]:
    """A text by language. It needs no app, so a command can use it."""
    return {code: Translations.load(FOLDER, [code]).gettext(text) for code in LANGUAGES}
