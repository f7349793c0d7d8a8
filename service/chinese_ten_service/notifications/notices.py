"""Which notifications also go to endpoints, and what follows when one of those fails."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from chinese_ten_service.accounts import channels
from chinese_ten_service.game import repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.notifications import outbox, payloads
from chinese_ten_service.notifications.channel import RecipientBusy, SendFailure, SubscriptionGone
from chinese_ten_service.notifications.outbox import Queued
from chinese_ten_service.players.endpoints import endpoints_of, note_outcome
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import EndpointRow, OutboxMessage, OutboxState, PlayerRow
from chinese_ten_service.store.records import Endpoint, Player

MOST_ATTEMPTS = 4
FIRST_PAUSE = timedelta(seconds=30)
# An invitation needs its link, and a clock relies on the warning.
_ALWAYS_MAILED = (payloads.Invitation, payloads.FinalWarning)
_ONLY_MAILED = (payloads.Reply, payloads.NewLink, payloads.Declined)
_NEVER_MAILED = (payloads.GroupTurn.kind, payloads.GroupResult.kind, payloads.Test.kind)


def on_each_channel(db: Transaction, queued: Sequence[Queued]) -> Iterator[Queued]:
    """Turn news of a game into mail, notices, both or neither, as its reader can and wants."""
    readers = [(one, *_reader_of(db, one)) for one in queued]
    players = {player.id for _, player, _ in readers if player and player.has_endpoint}
    endpoints = endpoints_of(db, players) if players else []
    for one, player, link_key in readers:
        if player is None:
            yield one
            continue
        # Every channel gets the same key, which lets a failed notice fall back to mail once.
        one = one if one.once is not None else one._replace(once=new_key())
        targets = (
            [] if isinstance(one.payload, _ONLY_MAILED) else _hearing(endpoints, player, link_key)
        )
        yield from (one._replace(endpoint_id=target.id) for target in targets)
        is_spared = player.mail_is_fallback and not isinstance(one.payload, _ALWAYS_MAILED)
        if player.address and not (targets and is_spared):
            yield one


def note_failure(db: Transaction, notice: OutboxMessage, error: Exception) -> None:
    """Mail does not wait for the later attempts."""
    reason = str(error) if isinstance(error, SendFailure) else type(error).__name__
    if isinstance(error, SubscriptionGone) and notice.player_id:
        channels.forget(db, notice.player_id, EndpointRow.id == notice.endpoint_id)
    else:
        note_outcome(db, notice.endpoint_id, reason)
    fall_back_to_mail(db, notice)
    may_retry = notice.attempts < MOST_ATTEMPTS and notice.kind != payloads.Test.kind
    if isinstance(error, RecipientBusy) and may_retry:
        pause = max(FIRST_PAUSE * notice.attempts**2, error.retry_after or timedelta(0))
        outbox.postpone(notice, now() + pause, reason)
    else:
        outbox.finish(notice, OutboxState.DROPPED, reason)


def fall_back_to_mail(db: Transaction, notice: OutboxMessage) -> None:
    player = db.get(PlayerRow, notice.player_id) if notice.game_id else None
    if player and player.address and notice.kind not in _NEVER_MAILED:
        outbox.enqueue_as_mail(db, notice)


def _reader_of(db: Transaction, one: Queued) -> tuple[Player | None, str | None]:
    """The player, and the link key of their seat if they have one."""
    if one.game_id is None or one.player_id is None or one.endpoint_id:
        return None, None
    if seat := repository.read(db, By.ID, one.game_id).seat_of(one.player_id):
        return seat.player, seat.link_key
    return Player.of(db.get_one(PlayerRow, one.player_id)), None


def _hearing(endpoints: Sequence[Endpoint], player: Player, link_key: str | None) -> list[Endpoint]:
    """A device that has subscribed both to this seat and to all games is told once."""
    own = (one for one in endpoints if one.player_id == player.id)
    return list({one.url: one for one in own if one.link_key in (None, link_key)}.values())
