"""With no SMTP server, mail is kept in the database and shown at /mailbox."""

from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid

from sqlalchemy import select

from chinese_ten_service.mail.transports.base import Mail
from chinese_ten_service.store.database import Database, Transaction
from chinese_ten_service.store.models import KeptMail

MAILS_SHOWN = 60


class DevMailbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def send(self, mail: Mail) -> None:
        with self._database.write() as db:
            db.add(KeptMail(raw=mail.raw))

    def close(self) -> None:
        """There is no connection to close."""


def latest_mail(db: Transaction) -> dict[str, EmailMessage]:
    kept = db.scalars(select(KeptMail).order_by(KeptMail.at.desc()).limit(MAILS_SHOWN))
    return {mail.id: _parsed(mail) for mail in kept}


def kept_mail(db: Transaction, mail_id: str) -> EmailMessage | None:
    mail = db.get(KeptMail, mail_id)
    return _parsed(mail) if mail else None


def body_of(mail: EmailMessage, subtype: str) -> str:
    part = mail.get_body((subtype,))
    return str(part.get_content()) if part else ""


def reply_to(mail: EmailMessage, text: str) -> bytes:
    """The reply that a mail program would send, with the original quoted below."""
    reply = EmailMessage(policy.SMTP.clone(max_line_length=998))
    reply["From"], reply["To"] = mail["To"], mail["Reply-To"] or mail["From"]
    reply["Message-ID"], reply["In-Reply-To"] = make_msgid(domain="localhost"), mail["Message-ID"]
    quoted = "".join(f"> {line}\n" for line in body_of(mail, "plain").splitlines())
    reply.set_content(f"{text}\n\n{quoted}")
    return reply.as_bytes()


def _parsed(mail: KeptMail) -> EmailMessage:
    return message_from_bytes(mail.raw, policy=policy.default)
