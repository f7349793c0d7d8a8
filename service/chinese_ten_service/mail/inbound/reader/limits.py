"""What a message may cost to read. Every limit is far above what a mail client writes."""

MEGABYTE = 1024 * 1024

MAX_MESSAGE_BYTES = 25 * MEGABYTE
# The parser keeps an object for each line. The largest message, in base64, has 410,000.
MAX_MESSAGE_LINES = 500_000
MAX_MIME_DEPTH = 12
MAX_MIME_PARTS = 200
MAX_HEADERS_PER_PART = 1_000

# These three cut instead of refusing.
MAX_HEADER_BLOCK_BYTES = 256 * 1024
# The standard library takes quadratic time over parameters and encoded words.
MAX_HEADER_LENGTH = 2_000
MAX_MIME_HEADER_LENGTH = 600

# All text parts together, without the pictures embedded in them.
MAX_TEXT_BYTES = MEGABYTE // 2
MAX_TEXT_LINES = 10_000
MAX_HTML_DEPTH = 200
MAX_HTML_TAGS = 30_000


class Unreadable(Exception):
    """A message that is refused unread. Its text is a sentence that says why."""


class Sealed(Unreadable):
    """The text is encrypted, or wrapped inside an S/MIME signature."""
