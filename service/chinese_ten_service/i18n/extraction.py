"""Bring the .po files up to date with the source, and start one for a new language if asked."""

import argparse
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import chinese_ten
import chinese_ten_service
from chinese_ten_service.folders import folder
from chinese_ten_service.i18n.catalogs import ENGLISH, FOLDER

_PYTHON = (("**.py", "python"),)
_JINJA = (("**.html", "jinja2"), ("**.txt", "jinja2"))
_SOURCES = (
    ("chinese_ten", Path(chinese_ten.__path__[0]), _PYTHON),
    ("chinese_ten_service", Path(chinese_ten_service.__path__[0]), _PYTHON),
    ("templates", folder("templates"), _JINJA),
)
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
# Unless told otherwise, Jinja passes over a template that it cannot parse.
_OPTIONS = {"**": {"trimmed": "true", "silent": "false"}}
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Undated(Catalog):
    """Writes only the headers that matter, so that a run that finds nothing changes nothing."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def extract() -> Catalog:
    """Every text that is marked for translation, in the order of the source."""
    texts = Catalog()
    for name, root, methods in _SOURCES:
        for file, _line, text, *_ in extract_from_dir(root, methods, _OPTIONS, _KEYWORDS):
            texts.add(text, locations=[(f"{name}/{Path(file).as_posix()}", 0)])
    return texts


def read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return read_po(source, locale=path.stem, abort_invalid=True)


def update(path: Path, texts: Catalog) -> Catalog:
    """Rewrite or start a .po file, so that it holds these texts and no others."""
    old = read(path) if path.exists() else Catalog(header_comment="# Chinese Ten.")
    new = _Undated(locale=path.stem, header_comment=old.header_comment, fuzzy=False)
    for text in filter(lambda text: text.id, texts):
        entry = new.add(text.id, locations=text.locations)
        if (known := old.get(text.id)) and known.id == text.id:
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
    written = BytesIO()
    write_po(written, new, width=100, include_lineno=False)
    path.write_bytes(written.getvalue().rstrip() + b"\n")
    return new


def untranslated(catalog: Catalog) -> list[str]:
    """The English of each text that lacks its translation, or one plural form of it."""
    return [
        str(entry.id)
        for entry in catalog
        if entry.id and not (entry.string and (isinstance(entry.string, str) or all(entry.string)))
    ]


def _new_language(code: str) -> str:
    try:
        language = str(Locale.parse(code.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{code} is not a locale, such as fr or ja") from None
    if language == ENGLISH:
        raise argparse.ArgumentTypeError("the source is in English, so it needs no translation")
    return language


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new_language", nargs="?", type=_new_language, help="such as fr or ja")
    language = parser.parse_args(arguments).new_language
    paths = {*FOLDER.glob("*.po"), *([FOLDER / f"{language}.po"] if language else [])}
    texts = extract()
    for path in sorted(paths):
        print(f"{path.name}: {len(untranslated(update(path, texts)))} of {len(texts)} to translate")


if __name__ == "__main__":
    main()
