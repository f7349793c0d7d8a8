"""Where we post notices for a player: their devices and their webhooks."""

import base64
import secrets
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, select, update

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.players.identity import lock_players
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import EndpointKind, EndpointRow
from chinese_ten_service.store.records import Endpoint


@dataclass(frozen=True)
class TestRequested:
    player_id: str
    endpoint_id: str


def endpoints_of(db: Transaction, player_ids: Collection[str | None]) -> list[Endpoint]:
    """Oldest first. The webhook of a table or a club is not among them."""
    own = EndpointRow.player_id.in_(player_ids), EndpointRow.kind != EndpointKind.GROUP
    rows = db.scalars(select(EndpointRow).where(*own).order_by(EndpointRow.created_at))
    return list(map(Endpoint.of, rows))


def find_endpoint(db: Transaction, endpoint_id: str | None) -> Endpoint | None:
    row = db.get(EndpointRow, endpoint_id) if endpoint_id else None
    return Endpoint.of(row) if row else None


def add_endpoint(db: Transaction, row: EndpointRow) -> Endpoint:
    [player] = lock_players(db, [row.player_id])
    player.has_endpoint |= row.kind != EndpointKind.GROUP
    db.add(row)
    db.flush()
    return Endpoint.of(row)


def remove_endpoints(db: Transaction, player_id: str, *which: ColumnElement[bool]) -> None:
    [player] = lock_players(db, [player_id])
    db.execute(delete(EndpointRow).where(EndpointRow.player_id == player_id, *which))
    player.has_endpoint = bool(endpoints_of(db, [player_id]))


def note_outcome(db: Transaction, endpoint_id: str | None, failure: str | None) -> None:
    outcome = {"failure": failure, "failed_at": now() if failure else None}
    db.execute(update(EndpointRow).where(EndpointRow.id == endpoint_id).values(outcome))


def add_webhook(db: Transaction, kind: EndpointKind, player_id: str, url: str) -> Endpoint:
    rate_limits.ENDPOINTS_PER_PLAYER.hit(db, player_id)
    secret = "whsec_" + base64.b64encode(secrets.token_bytes(24)).decode()
    return add_endpoint(db, EndpointRow(kind=kind, player_id=player_id, url=url, secret=secret))


def group_webhook(db: Transaction, player_id: str, current_id: str | None, url: str) -> str | None:
    """The id to store with a table. The old row may serve another, so pruning removes it."""
    if (current := find_endpoint(db, current_id)) and current.url == url:
        return current.id
    return add_webhook(db, EndpointKind.GROUP, player_id, url).id if url else None


def request_test(db: Transaction, player_id: str, endpoint: Endpoint | None) -> None:
    if endpoint is None:
        raise Conflict(N_("Please save a webhook first."))
    rate_limits.ENDPOINTS_PER_PLAYER.hit(db, player_id)
    db.emit(TestRequested(player_id, endpoint.id))
