"""Choosing to be told by push or by a webhook."""

import base64
from contextlib import suppress
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from sqlalchemy import ColumnElement

from chinese_ten.errors import N_
from chinese_ten_service.accounts.locking import lock_account
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.common.http import Unreachable
from chinese_ten_service.common.public_hosts import address_to_call
from chinese_ten_service.game import clocks
from chinese_ten_service.game.projection import look_again
from chinese_ten_service.players.endpoints import (
    add_endpoint,
    add_webhook,
    endpoints_of,
    remove_endpoints,
)
from chinese_ten_service.players.identity import lock_players
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import EndpointKind, EndpointRow, GameRow
from chinese_ten_service.store.records import Endpoint

MOST_SUBSCRIPTIONS = 30
_AUTH_BYTES = 16


class Subscription(NamedTuple):
    """What a browser's push manager gives. The two keys are in base64url."""

    url: str
    public_key: str
    auth: str


def checked_url(text: str, settings: Settings) -> str:
    """It looks the name up, so call it outside a transaction. Every later call is checked again."""
    if url := text.strip():
        with suppress(Unreachable):
            address_to_call(url, settings)
    return url


def subscribe(db: Transaction, player_id: str, device: Subscription, link_key: str | None) -> None:
    """With a `link_key` it hears of that seat alone, as the link may have been forwarded."""
    _check_keys(device)
    account = lock_account(db, player_id)
    rate_limits.ENDPOINTS_PER_PLAYER.hit(db, player_id)
    devices = [one for one in endpoints_of(db, [player_id]) if one.kind == EndpointKind.PUSH]
    replaced = [d for d in devices if d.url == device.url and link_key in (None, d.link_key)]
    # Those for single games pile up, so they make room first, the oldest before the rest.
    kept = sorted((d for d in devices if d not in replaced), key=lambda d: d.link_key is None)
    replaced += kept[: 1 - MOST_SUBSCRIPTIONS]
    remove_endpoints(db, player_id, EndpointRow.id.in_([one.id for one in replaced]))
    row = EndpointRow(kind=EndpointKind.PUSH, player_id=player_id, link_key=link_key)
    row.url, row.public_key, row.secret = device
    add_endpoint(db, row)
    for table, seat in account.seats():
        clocks.start_if_stopped(table, seat)


def unsubscribe(db: Transaction, player_id: str, url: str) -> None:
    forget(db, player_id, EndpointRow.kind == EndpointKind.PUSH, EndpointRow.url == url)


def remove(db: Transaction, player_id: str, endpoint_id: str) -> None:
    forget(db, player_id, EndpointRow.id == endpoint_id)


def forget(db: Transaction, player_id: str, *which: ColumnElement[bool]) -> None:
    remove_endpoints(db, player_id, *which)
    look_again(db, now(), GameRow.waiting_on == player_id)  # A guest's clock may have to stop.


def set_webhook(db: Transaction, player_id: str, url: str) -> None:
    """An empty URL removes it. Saving the same one again keeps its secret."""
    lock_players(db, [player_id])
    if (current := webhook_of(db, player_id)) and current.url == url:
        return
    remove_endpoints(db, player_id, EndpointRow.kind == EndpointKind.WEBHOOK)
    if url:
        add_webhook(db, EndpointKind.WEBHOOK, player_id, url)


def webhook_of(db: Transaction, player_id: str) -> Endpoint | None:
    return next((e for e in endpoints_of(db, [player_id]) if e.kind == EndpointKind.WEBHOOK), None)


def _check_keys(device: Subscription) -> None:
    try:
        point, auth = (base64.urlsafe_b64decode(key + "==") for key in device[1:])
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), point)
    except ValueError:
        point = auth = b""
    if len(point) != 65 or len(auth) != _AUTH_BYTES or not device.url:
        raise UserError(N_("This browser gave us a subscription that we cannot use."))
