"""The key that names this site to push services (RFC 8292). It is made when first needed.

It is kept in the database, as a new key would end every subscription.
"""

import base64

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Database
from chinese_ten_service.store.models import Checkpoint

_NAME = "push-key"


def push_key(database: Database) -> Vapid:
    with database.read() as db:
        pem = checkpoints.value_of(db, _NAME)
    if pem:
        return Vapid.from_pem(pem.encode())
    key = Vapid()
    key.generate_keys()
    row = {"name": _NAME, "value": key.private_pem().decode(), "at": now()}
    with database.write() as db:
        db.execute(db.insert_if_new(Checkpoint).values(row))
    return push_key(database)  # Another process may have been first.


def public_push_key(database: Database) -> str:
    point = push_key(database).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
