"""The addresses of mail servers and providers. No error here quotes one, as they hold passwords."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Literal
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

_PORTS = {
    "smtp": {"smtp": 25, "smtp+starttls": 587, "smtps": 465},
    "imap": {"imap": 143, "imap+starttls": 143, "imaps": 993},
}
_ENDPOINTS = {
    "resend": "https://api.resend.com",
    "postmark": "https://api.postmarkapp.com",
    "mailgun": "https://api.mailgun.net",
}


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    security: Literal["none", "starttls", "tls"]
    user: str
    password: str = field(repr=False)
    folder: str = "INBOX"

    @classmethod
    def parse(cls, url: str, protocol: str, user: str = "", password: str = "") -> "MailServer":
        """A user or a password that is given takes the place of the one in the URL."""
        advice = f"Percent-encode the password, or put it in {protocol.upper()}_PASSWORD"
        parts, ports = _split(url, advice), _PORTS[protocol]
        if parts.scheme not in ports or not parts.hostname:
            raise ValueError(f"must start with {':// or '.join(ports)}:// and name a host")
        may_name_a_folder = protocol == "imap" and parts.password
        if "@" in parts.query + parts.fragment + ("" if may_name_a_folder else parts.path):
            raise ValueError(f"seems to have / ? or # in its password. {advice}")
        tls: Literal["none", "tls"] = "none" if parts.scheme == protocol else "tls"
        return cls(
            host=parts.hostname,
            port=parts.port or ports[parts.scheme],
            security="starttls" if parts.scheme.endswith("starttls") else tls,
            user=user or check_login(unquote(parts.username or "")),
            password=password or check_login(unquote(parts.password or "")),
            folder=unquote(parts.path.strip("/")) or "INBOX",
        )

    @property
    def tries_tls(self) -> bool:
        """A plain address with a login uses STARTTLS if it is offered, with any certificate."""
        return self.security == "none" and bool(self.user)

    @property
    def exposes_password(self) -> bool:
        return self.tries_tls and not is_loopback(self.host)


@dataclass(frozen=True)
class MailApi:
    provider: str
    endpoint: str
    domain: str
    key: str = field(repr=False)

    @classmethod
    def parse(cls, url: str) -> "MailApi":
        forms = "must be resend://KEY, postmark://KEY or mailgun://KEY@DOMAIN"
        parts = _split(url, f"It {forms}")
        key, _, domain = map(unquote, parts.netloc.partition("@"))
        is_plain = all(
            text.isascii() and text.isprintable() and " " not in text for text in (key, domain)
        )
        has_its_parts = key and bool(domain) == (parts.scheme == "mailgun")
        if (
            parts.scheme not in _ENDPOINTS
            or not (is_plain and has_its_parts)
            or parts.path.strip("/")
        ):
            raise ValueError(forms)
        options = parse_qs(parts.query, keep_blank_values=True)
        endpoint = options.pop("endpoint", [_ENDPOINTS[parts.scheme]])[0].rstrip("/")
        if options or not is_secure(endpoint):
            raise ValueError("takes only ?endpoint=https://host, and plain http only on loopback")
        return cls(parts.scheme, endpoint, domain, key)


def check_login(text: str) -> str:
    if not text.isprintable():
        raise ValueError(
            "has a no-break space or another invisible character, probably pasted. Type it again"
        )
    return text


def is_secure(url: str) -> bool:
    parts = _split(url, "Check its endpoint")
    is_local = parts.scheme == "http" and is_loopback(parts.hostname or "")
    return bool(parts.hostname) and (parts.scheme == "https" or is_local)


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def _split(url: str, advice: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        raise ValueError(f"has a bad host or port. {advice}") from None
    return parts
