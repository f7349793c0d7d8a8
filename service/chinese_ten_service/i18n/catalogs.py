"""The shipped languages. Their .po files are compiled in memory, so there is no build step."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from io import BytesIO
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from flask import Flask
from flask_babel import Babel, Domain, get_locale
from jinja2 import Template, pass_eval_context
from jinja2.nodes import EvalContext
from markupsafe import Markup

ENGLISH = "en"
FOLDER = Path(__file__).parent / "translations"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))

P = ParamSpec("P")
T = TypeVar("T")
_rendering_in: ContextVar[str | None] = ContextVar("rendering_in", default=None)


class _PoFiles(Domain):  # type: ignore[misc]
    def get_translations(self) -> NullTranslations:
        return _translations(current_language())


class _Template(Template):
    """Asks Flask-Babel for the language once, rather than for each of a page's hundred words."""

    def render(self, *args: Any, **context: Any) -> str:
        before = _rendering_in.set(current_language())
        try:
            return super().render(*args, **context)
        finally:
            _rendering_in.reset(before)


def install(app: Flask, choose_language: Callable[[], str]) -> None:
    babel = Babel(app, locale_selector=choose_language)
    babel.domain_instance = _PoFiles()
    app.jinja_env.template_class = _Template
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        babel.domain_instance.gettext, _plural_form, newstyle=True
    )
    app.jinja_env.globals["_"] = _say


def current_language() -> str:
    if language := _rendering_in.get():
        return language
    locale = get_locale()
    return ENGLISH if locale is None else _code_of(locale)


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


@pass_eval_context
def _say(template: EvalContext, text: str, /, **parts: object) -> str:
    """`_` in a template. Jinja's own takes four calls to get here, for each of a page's texts."""
    language, as_html = current_language(), template.autoescape
    return _phrase(language, text, as_html) % parts if parts else _whole(language, text, as_html)


@cache
def _phrase(language: str, text: str, as_html: bool) -> str:
    translated = _translations(language).gettext(text)
    return Markup(translated) if as_html else translated


@cache
def _whole(language: str, text: str, as_html: bool) -> str:
    return _phrase(language, text, as_html) % {}


def _plural_form(singular: str, plural: str, count: int) -> str:
    return _translations(current_language()).ngettext(singular, plural, count)


_locale = cache(Locale.parse)
_code_of = cache(Locale.__str__)


@cache
def _translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return Translations(BytesIO(compiled.getvalue()))
