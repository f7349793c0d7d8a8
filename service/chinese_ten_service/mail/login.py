"""What logging in to SMTP and to IMAP have in common."""

import ssl

from chinese_ten_service.settings import MailServer


def plain_credentials(server: MailServer) -> bytes:
    """For SASL PLAIN, which unlike the standard library's logins allows more than ASCII."""
    return f"\0{server.user}\0{server.password}".encode()


def is_ascii(server: MailServer) -> bool:
    return (server.user + server.password).isascii()


def any_certificate() -> ssl.SSLContext:
    """Better than no TLS, and it lets a relay with a certificate of its own making work."""
    context = ssl.create_default_context()
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
