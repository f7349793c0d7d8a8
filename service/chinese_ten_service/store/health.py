"""Whether the database can store a move, and not only answer a query."""

import secrets

from sqlalchemy import exc

from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.database import Database

PROBE_BYTES = 16_000  # Several pages, and more than any move takes.


def check_writable(database: Database) -> None:
    """Raises one of `UNAVAILABLE` if it cannot."""
    # On a full disk a probe may still fit into space that an earlier one has freed.
    if database.was_just_full:
        raise exc.OperationalError(None, None, OSError("the disk was full a moment ago"))
    for value in (secrets.token_hex(PROBE_BYTES // 2), None):
        with database.write() as db:
            checkpoints.put(db, "probe", value)
