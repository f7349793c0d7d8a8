"""What logging in to SMTP and to IMAP have in common."""

import os
import ssl
from threading import Lock

from cachetools import TTLCache, cached

from chinese_ten_service.settings import MailServer


def plain_credentials(server: MailServer) -> bytes:
    """For SASL PLAIN, which unlike the standard library's logins allows more than ASCII."""
    return f"\0{server.user}\0{server.password}".encode()


def is_ascii(server: MailServer) -> bool:
    return (server.user + server.password).isascii()


@cached(TTLCache(1, ttl=3600), key=lambda: os.environ.get("SSL_CERT_FILE"), lock=Lock())
def verified_certificate() -> ssl.SSLContext:
    """Reading the system's authorities takes longer than sending a mail, so it is kept."""
    return ssl.create_default_context()


def any_certificate() -> ssl.SSLContext:
    """Better than no TLS, and it lets a relay with a certificate of its own making work."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
