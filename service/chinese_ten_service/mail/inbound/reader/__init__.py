"""From the bytes of an incoming mail to what its writer asked for.

Nothing here knows the database or the settings, and everything here expects hostile input.
"""

from chinese_ten_service.mail.inbound.reader.body import read_body
from chinese_ten_service.mail.inbound.reader.commands import Command
from chinese_ten_service.mail.inbound.reader.headers import Headers, read_headers
from chinese_ten_service.mail.inbound.reader.intent import Intent, read_intent
from chinese_ten_service.mail.inbound.reader.limits import MAX_MESSAGE_BYTES, Sealed, Unreadable
from chinese_ten_service.mail.inbound.reader.moves import (
    NO_MOVE,
    SEVERAL,
    Choice,
    Line,
    choose_move,
    could_mean_a_move,
)
from chinese_ten_service.mail.inbound.reader.quotes import FIRST_MARK, LAST_MARK
from chinese_ten_service.mail.inbound.reader.reports import Report, read_report

__all__ = [
    "FIRST_MARK",
    "LAST_MARK",
    "MAX_MESSAGE_BYTES",
    "NO_MOVE",
    "SEVERAL",
    "Choice",
    "Command",
    "Headers",
    "Intent",
    "Line",
    "Report",
    "Sealed",
    "Unreadable",
    "choose_move",
    "could_mean_a_move",
    "read_body",
    "read_headers",
    "read_intent",
    "read_report",
]
