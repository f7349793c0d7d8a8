import os
import re
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

import pytest
from babel.messages import Catalog
from babel.messages.frontend import CommandLineInterface
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from chinese_ten_service.i18n.catalogs import ENGLISH, FOLDER, LANGUAGES
from chinese_ten_service.mail.inbound.commands import check
from chinese_ten_service.mail.inbound.reader import read_headers, read_intent

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")
QUOTED = re.compile(r"[“「«„]\s*(.+?)\s*[”」»“]")
# How each text begins in English, and the commands that it quotes.
ADVERTISED = {
    "“status” shows the game": {"status", "help", "resign"},
    "To answer this invitation": {True, False},
    "Or just reply with one": {"help"},
    "Reply “yes” to play": {True},
    "Reply “yes” to confirm": {True},
    "“nudge” and": {"nudge", "more_time", "rematch"},
    "“away 7” holds": {"away", "back"},
    "“zone Taipei” sets": {"zone", "stop"},
    "While you wait, “next": {"next", "cancel_next"},
    "To take it back": {"cancel_next"},
    "While you wait, you": {"nudge", "more_time"},
    "Need longer?": {"away"},
    "Please say for how many days": {"away"},
    "Or reply “back”": {"back"},
    "Reply “rematch”": {"rematch"},
    "Times are shown for": {"zone"},
    "We have stopped your game mail": {"resume"},
}
SUBJECTS = ("Chinese Ten: ", "Your Chinese Ten games today")

CHECKOUT = Path(__file__).parents[3]


def po_file(language):
    return FOLDER / language / "LC_MESSAGES" / "messages.po"


@cache
def source():
    """The texts that `make translations` would find."""
    folders = [str(CHECKOUT / name) for name in ("engine", "service", "templates")]
    with NamedTemporaryFile() as template:
        options = ["-F", str(CHECKOUT / "pyproject.toml"), "-o", template.name]
        CommandLineInterface().run(["pybabel", "--quiet", "extract", *options, *folders])
        return read_po(template)


@cache
def catalog(language):
    with po_file(language).open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


def entries(texts):
    return [entry for entry in texts if entry.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def texts_beginning(language, beginning):
    found = [one.id for one in entries(source()) if forms(one.id)[0].startswith(beginning)]
    assert found, f"No text begins with {beginning!r} any more."
    return found if language == ENGLISH else [catalog(language)[text].string for text in found]


def placeholders(text):
    """Its placeholders, and a bare % if it has one that would break the formatting."""
    stray = re.findall("%", PLACEHOLDER.sub("", text.replace("%%", "")))
    return {*PLACEHOLDER.findall(text), *stray}


def test_both_kinds_of_chinese_and_uyghur_are_shipped():
    assert {"zh_Hant", "zh_Hans", "ug"} <= set(LANGUAGES)


def test_texts_are_found_in_the_engine_the_service_the_pages_and_the_mails():
    files = {os.path.relpath(file, CHECKOUT) for entry in source() for file, _ in entry.locations}
    assert files >= {
        "engine/chinese_ten/errors.py",
        "service/chinese_ten_service/i18n/story.py",
        "templates/pages/rules.html",
        "templates/mail/message.txt",
    }


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated(language):
    known = {entry.id for entry in catalog(language)}
    new = [entry.id for entry in entries(source()) if entry.id not in known]
    assert new == [], "Run `make translations`, and translate these."
    assert [one.id for one in entries(catalog(language)) if not all(forms(one.string))] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_fuzzy(language):
    assert [entry.id for entry in catalog(language) if entry.fuzzy] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_obsolete(language):
    used = {entry.id for entry in source()}
    unused = [entry.id for entry in entries(catalog(language)) if entry.id not in used]
    assert [*unused, *catalog(language).obsolete] == [], "Run `make translations`."


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_translation_has_the_placeholders_of_its_english(language):
    broken = [
        (entry.id, form)
        for entry in entries(catalog(language))
        for form in forms(entry.string)
        if placeholders(form) != placeholders(forms(entry.id)[-1])
    ]
    assert broken == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_plural_has_as_many_forms_as_the_language(language):
    expected = Catalog(locale=language).num_plurals
    assert catalog(language).num_plurals == expected
    # Counted in the file, because Babel pads a plural that is short of forms.
    blocks = po_file(language).read_text(encoding="utf-8").split("\n\n")
    for block in (block for block in blocks if "\nmsgid_plural " in block):
        assert re.findall(r"^msgstr\[(\d)\]", block, re.M) == list(map(str, range(expected))), block


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("beginning", ADVERTISED)
def test_the_reader_understands_each_command_that_mail_advertises(language, beginning):
    (text,) = texts_beginning(language, beginning)
    read = [read_intent([word]) for word in QUOTED.findall(text)]
    for intent in read:
        for command in intent.commands:
            check(command)
    meant = {one.commands[0].name if one.commands else one.consent for one in read}
    meant = {"next", *meant} - {None} if any(one.to_queue for one in read) else meant
    assert meant == ADVERTISED[beginning]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reader_passes_on_a_line_that_starts_with_the_advertised_word(language):
    (text,) = texts_beginning(language, "Start a line with")
    (word,) = QUOTED.findall(text)
    assert read_intent([f"{word} good luck"]).chat == ("good luck",)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_subject_begins_like_an_automatic_reply_or_a_forward(language):
    for subject in texts_beginning(language, SUBJECTS):
        envelope = read_headers(f"From: ann@example.org\nSubject: {subject}\n\n7H\n".encode())
        assert envelope.subject == subject
        assert not envelope.is_automatic
        assert not envelope.is_forward


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("beginning", ["Amber, ", "Lantern, "])
def test_the_words_for_titles_are_separated_by_ascii_commas(language, beginning):
    (text,) = texts_beginning(language, beginning)
    words = [word.strip() for word in text.split(",")]
    assert len(words) > 1
    assert all(words)
    assert not set(text) & set("，、،")


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_compiled_catalog_agrees_with_its_source(language):
    with po_file(language).with_suffix(".mo").open("rb") as file:
        compiled = [(forms(one.id), forms(one.string)) for one in entries(read_mo(file))]
    written = [(forms(one.id), forms(one.string)) for one in entries(catalog(language))]
    assert sorted(compiled) == sorted(written), "Run `make translations`."
