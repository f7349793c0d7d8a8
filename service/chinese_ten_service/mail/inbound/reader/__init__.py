"""From the bytes of an incoming mail to what its writer asked for.

Nothing here knows the database or the settings, and everything here expects hostile input.
"""

from chinese_ten_service.mail.inbound.reader.body import own_lines
from chinese_ten_service.mail.inbound.reader.headers import Headers, read_headers
from chinese_ten_service.mail.inbound.reader.intent import Intent, read_intent
from chinese_ten_service.mail.inbound.reader.limits import MAX_MESSAGE_BYTES, Unreadable
from chinese_ten_service.mail.inbound.reader.quotes import FIRST_MARK, LAST_MARK
from chinese_ten_service.mail.inbound.reader.reports import Report, read_report

__all__ = [
    "FIRST_MARK",
    "LAST_MARK",
    "MAX_MESSAGE_BYTES",
    "Headers",
    "Intent",
    "Report",
    "Unreadable",
    "own_lines",
    "read_headers",
    "read_intent",
    "read_report",
]
