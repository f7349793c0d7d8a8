"""Records that visitors upload, to look at them on the replay board."""

from dataclasses import replace
from datetime import timedelta

from chinese_ten import Record, read_record, write_record
from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import InvalidToken, UserError
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Upload

UPLOAD_LIFE = timedelta(days=7)
MAX_UPLOADED_SALT = 200


def checked_upload(data: bytes) -> Record:
    """A stranger's record, cut down to what is safe to keep and show."""
    record = read_record(data)
    if not record.game.deals:
        raise UserError(N_("No cards have been dealt in this game."))
    for deal in record.game.deals:
        validation.check_length(deal.salt or "", MAX_UPLOADED_SALT)
    return replace(record, names=tuple(map(validation.shown_name, record.names)))


def keep_upload(db: Transaction, record: Record, client: str) -> str:
    """Keep a record for a week, so that each of its positions has an address."""
    rate_limits.UPLOADS_PER_CLIENT.hit(db, client)
    upload = Upload(record=write_record(record), expires_at=now() + UPLOAD_LIFE)
    db.add(upload)
    db.flush()
    return upload.id


def uploaded_record(db: Transaction, key: str) -> Record:
    upload = db.get(Upload, key)
    if upload is None or upload.expires_at <= now():
        raise InvalidToken(N_("An uploaded record is kept for a week. Please upload it again."))
    return read_record(upload.record)
