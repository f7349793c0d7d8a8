"""Settings, from the environment or a `.env` file. docs/settings.md describes each one."""

import os
import re
import secrets
import tempfile
from datetime import timedelta
from email.utils import parseaddr
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from chinese_ten_service.settings.env_file import read_env_file
from chinese_ten_service.settings.errors import SetupError
from chinese_ten_service.settings.servers import MailApi, MailServer, check_login, is_loopback

__all__ = ["MailApi", "MailServer", "Settings", "SetupError", "is_loopback", "load_settings"]

MIN_SECRET_LENGTH = 16
MAX_REPLY_MAILBOX = 24  # With "+" and a reply token, a local part stays within 64 characters.

Words = Annotated[tuple[str, ...], NoDecode]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    data_dir: Path = Field(default_factory=lambda: user_data_path("chinese-ten"))
    database_url: str = ""
    redis_url: str = ""
    secret_key: str = ""
    secret_key_fallbacks: Words = ()
    base_url: str = ""
    port: int = Field(8000, ge=0, le=65535)
    smtp_url: str = ""
    smtp_user: str = ""
    smtp_password: str = ""
    mail_api_url: str = ""
    mail_from: str = ""
    reply_address: str = ""
    reply_plus: bool = True
    imap_url: str = ""
    imap_user: str = ""
    imap_password: str = ""
    inbound_secret: str = ""
    sweep_seconds: float = Field(5, gt=0, le=600)
    who_may_host: Words = ()
    webhook_hosts: Words = ()
    trusted_proxies: int = Field(0, ge=0, le=5)
    metrics_token: str = ""
    invitations_per_day: int = Field(1000, ge=1)
    sign_ins_per_day: int = Field(1000, ge=1)

    @field_validator("secret_key_fallbacks", "webhook_hosts", mode="before")
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        if isinstance(value, str):
            return [word.strip() for word in value.split(",") if word.strip()]
        return value

    @field_validator("who_may_host", mode="before")
    @classmethod
    def _split_at_any_separator(cls, value: object) -> object:
        return re.findall(r'[^\s,;，；、<>"\[\]]+', value) if isinstance(value, str) else value

    @field_validator("webhook_hosts")
    @classmethod
    def _check_hosts(cls, hosts: tuple[str, ...]) -> tuple[str, ...]:
        if any(re.search(r"[/;@\s]", host) for host in hosts):
            raise ValueError("must be hosts separated by commas, such as ntfy.lan,10.0.0.5:8080")
        return tuple(host.lower() for host in hosts)

    @field_validator("database_url")
    @classmethod
    def _name_the_driver(cls, url: str) -> str:
        scheme, _, rest = url.partition("://")
        if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
            return f"postgresql+psycopg://{rest}"
        if url and (not url.startswith("sqlite:///") or rest in ("/", "/:memory:")):
            raise ValueError("must be a postgresql:// address, or sqlite:/// and a file's path")
        return url

    @field_validator("redis_url")
    @classmethod
    def _check_redis_url(cls, url: str) -> str:
        if url and not url.startswith(("redis://", "rediss://")):
            raise ValueError("must start with redis:// or rediss://")
        return url

    @field_validator("base_url")
    @classmethod
    def _check_base_url(cls, url: str) -> str:
        parts = urlsplit(url)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if url and (not is_web or not url.isascii() or set(url) & set("?#@ \r\n")):
            raise ValueError("must be a plain ASCII address such as https://cards.example.org")
        return url.rstrip("/")

    @field_validator("secret_key")
    @classmethod
    def _check_secret_key(cls, key: str) -> str:
        if 0 < len(key) < MIN_SECRET_LENGTH:
            raise ValueError(f"must have at least {MIN_SECRET_LENGTH} characters")
        return key

    @field_validator("smtp_url", "imap_url")
    @classmethod
    def _check_mail_server(cls, url: str, info: Any) -> str:
        if url:
            MailServer.parse(url, info.field_name.removesuffix("_url"))
        return url

    @field_validator("mail_api_url")
    @classmethod
    def _check_mail_api(cls, url: str) -> str:
        if url:
            MailApi.parse(url)
        return url

    @field_validator("smtp_user", "smtp_password", "imap_user", "imap_password", "inbound_secret")
    @classmethod
    def _check_login(cls, text: str) -> str:
        return check_login(text)

    @field_validator("mail_from", "reply_address")
    @classmethod
    def _check_address(cls, text: str, info: Any) -> str:
        address = parseaddr(text)[1]
        mailbox, _, domain = address.rpartition("@")
        if text and not (mailbox and domain and address.isascii() and text.isprintable()):
            raise ValueError("must be a mail address such as play@example.org")
        return text if info.field_name == "mail_from" else address

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if self.smtp_url and self.mail_api_url:
            raise ValueError("MAIL_API_URL takes the place of SMTP_URL: set only one of them")
        route = "MAIL_API_URL" if self.mail_api_url else "SMTP_URL"
        smtp_user, imap_user = (server.user if server else "-" for server in (self.smtp, self.imap))
        needs = [
            ("MAIL_FROM", self.mail_from, route, self.sends_mail),
            ("BASE_URL", self.base_url, route, self.sends_mail),
            ("SMTP_USER", smtp_user, "SMTP_PASSWORD", self.smtp_password),
            ("IMAP_USER", imap_user, "IMAP_PASSWORD", self.imap_password),
            ("REPLY_ADDRESS", self.reply_address, "IMAP_URL", self.imap_url),
            ("SECRET_KEY", self.secret_key, "Postgres", self.database_url.startswith("postgres")),
        ]
        for name, value, reason, in_use in needs:
            if in_use and not value:
                raise ValueError(f"{name} is required with {reason}")
        if self.reply_plus and len(self.reply_address.rpartition("@")[0]) > MAX_REPLY_MAILBOX:
            raise ValueError(f"REPLY_ADDRESS may have {MAX_REPLY_MAILBOX} characters before the @")
        return self

    @property
    def smtp(self) -> MailServer | None:
        login = self.smtp_user, self.smtp_password
        return MailServer.parse(self.smtp_url, "smtp", *login) if self.smtp_url else None

    @property
    def imap(self) -> MailServer | None:
        login = self.imap_user, self.imap_password
        return MailServer.parse(self.imap_url, "imap", *login) if self.imap_url else None

    @property
    def mail_api(self) -> MailApi | None:
        return MailApi.parse(self.mail_api_url) if self.mail_api_url else None

    @property
    def sends_mail(self) -> bool:
        return bool(self.smtp_url or self.mail_api_url)

    @property
    def warnings(self) -> list[str]:
        return [
            f"{name.upper()}_URL sends its password without verified TLS. "
            f"Use {name}+starttls:// or {name}s://."
            for name, server in (("smtp", self.smtp), ("imap", self.imap))
            if server and server.exposes_password
        ]

    @property
    def tolerance(self) -> timedelta:
        """How long a silence or a delay may last before it counts as our fault."""
        return timedelta(seconds=2 * self.sweep_seconds + 3)

    def may_host(self, address: str | None) -> bool:
        allowed = {entry.lower().removeprefix("@") for entry in self.who_may_host}
        return not allowed or bool(address and {address, address.rpartition("@")[2]} & allowed)


def load_settings(env_file: Path | None = Path(".env"), **overrides: Any) -> Settings:
    """Read and check the settings, and fill in the database and secret of a SQLite set-up."""
    in_environment = {name.lower() for name, value in os.environ.items() if value}
    in_file: dict[str, Any] = {
        name.lower(): value
        for name, value in (read_env_file(env_file) if env_file else {}).items()
        if value and name.lower() in Settings.model_fields.keys() - in_environment
    }
    try:
        settings = Settings(**in_file | overrides)
    except ValidationError as error:
        raise SetupError(" ".join(map(_sentence, error.errors()))) from None
    try:
        if not (settings.database_url and settings.secret_key):
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        settings.secret_key = settings.secret_key or _kept_secret(settings.data_dir / "secret-key")
    except OSError as error:
        raise SetupError(f"DATA_DIR cannot be used: {error}.") from None
    if not settings.database_url:
        settings.database_url = f"sqlite:///{settings.data_dir.resolve() / 'chinese-ten.sqlite'}"
    return settings


def _sentence(problem: Any) -> str:
    cause = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return " ".join([*(str(name).upper() for name in problem["loc"][:1]), cause]) + "."


def _kept_secret(path: Path) -> str:
    if not path.exists():
        # Linking a finished file lets processes that start together agree on one secret.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(32))
            draft.flush()
            os.fsync(draft.fileno())
            try:
                os.link(draft.name, path)
            except FileExistsError:
                return _kept_secret(path)
    secret = path.read_text().strip()
    if len(secret) < MIN_SECRET_LENGTH:
        raise SetupError(f"The secret in {path} is damaged. Restore it, or set SECRET_KEY.")
    return secret
