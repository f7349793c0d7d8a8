"""Settings as people type them."""

import os
import sqlite3
from pathlib import Path

import pytest

from chinese_ten_service.settings import SetupError, load_settings
from tests.support.commands import run

BASE = "BASE_URL=https://cards.example.org\nMAIL_FROM=ten@example.org\n"


def loaded(text, encoding="utf-8"):
    Path(".env").write_bytes((text + "\r\n" + BASE).encode(encoding))
    return load_settings()


@pytest.mark.parametrize(
    ("line", "password"),
    [
        ("SMTP_URL=smtps://me:a%2Fb%40c@host", "a/b@c"),
        ("SMTP_URL=smtps://me:a${x}b@host", "a${x}b"),
        ("x=1\nSMTP_URL=smtps://me:a${x}b@host", "a1b"),
        ("SMTP_URL=smtps://me:a${x:-2}b@host", "a2b"),
        ("SMTP_URL=smtps://me:old@host\nSMTP_PASSWORD=1/2%41@${x}", "1/2%41@${x}"),
        ("SMTP_URL=smtps://host\nSMTP_USER=me\nsmtp_password='pä ss#'", "pä ss#"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_password_is_read_as_it_was_meant(line, password, encoding):
    server = loaded(line, encoding).smtp
    assert (server.host, server.user, server.password) == ("host", "me", password)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("SMTP_URL=smtps://me:12345/abc@host", "^SMTP_URL .*SMTP_PASSWORD"),
        ("SMTP_URL=smtps://me@x.org:12345#abc@host", "^SMTP_URL .*SMTP_PASSWORD"),
        ("SMTP_URL=smtps://me:abc／x@host", "^SMTP_URL .*SMTP_PASSWORD"),
        ("IMAP_URL=imaps://me:12345/abc@host", "^IMAP_URL .*IMAP_PASSWORD"),
        ("SMTP_URL=smtps://me:abc\xa0def@host", "^SMTP_URL .*no-break space"),
        ("IMAP_PASSWORD=abc\xa0def", "^IMAP_PASSWORD .*no-break space"),
        ("SMTP_URL=smtps://host\nSMTP_PASSWORD=abc", "^SMTP_USER is required"),
        ("SMTP_PASSWORD='abc", "^SMTP_PASSWORD .*quotes"),
        ("MAIL_API_URL=sendgrid://abc", "^MAIL_API_URL must be resend"),
        ("MAIL_API_URL=mailgun://abc", "^MAIL_API_URL must be resend"),
        ("MAIL_API_URL=resend://abc?endpoint=http://example.org", "^MAIL_API_URL .*loopback"),
        ("MAIL_API_URL=resend://abc?region=eu", "^MAIL_API_URL takes only"),
        ("MAIL_API_URL=resend://abc\nSMTP_URL=smtp://host", "only one"),
    ],
)
def test_a_wrong_setting_is_refused_by_name_and_never_quoted(line, cause):
    with pytest.raises(SetupError, match=cause) as refusal:
        loaded(line)
    assert "abc" not in str(refusal.value)


def test_what_worked_keeps_its_meaning(monkeypatch):
    monkeypatch.setenv("PORT", "81")
    settings = loaded(
        "SECRET_KEY=sixteen-letters-${x}long\nREDIS_URL=${NONE}\nPORT=82\nREPLY_ADDRESS=a@b.org\n"
        "IMAP_URL=imaps://me:pw@host/for@games\nnot a setting"
    )
    assert (settings.secret_key, settings.redis_url, settings.port) == (
        "sixteen-letters-long",
        "",
        81,
    )
    assert settings.imap.folder == "for@games"


def test_a_file_in_another_encoding_is_refused_in_a_sentence():
    with pytest.raises(SetupError, match="Save it as UTF-8"):
        loaded("SMTP_PASSWORD=päss", "cp1252")


@pytest.mark.parametrize("entries", ["a@x.org; y.org", "a@x.org y.org", "A <A@x.org>，@y.org"])
def test_hosts_may_be_separated_in_any_usual_way(entries):
    allowed = map(loaded(f"WHO_MAY_HOST={entries}").may_host, ("a@x.org", "b@y.org", "b@x.org"))
    assert list(allowed) == [True, True, False]


@pytest.mark.parametrize(
    ("url", "warns"),
    [
        ("smtp://a:b@host", True),
        ("smtp://host", False),
        ("smtp://a:b@localhost", False),
        ("smtps://a:b@host", False),
    ],
)
def test_a_password_that_leaves_without_verified_tls_is_warned_of(url, warns):
    assert bool(loaded(f"SMTP_URL={url}").warnings) == warns


def test_an_old_sqlite_and_windows_are_refused_in_a_sentence(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "3.35 or newer" in run(None, "migrate").stderr
    monkeypatch.delattr(os, "register_at_fork")
    assert "On Windows, use WSL" in run(None, "serve").stderr
    assert "replay" in run(None, "--help").stdout
