"""What a host may do to a running game. Each act is logged, and none shows them a card."""

from datetime import date, datetime, timedelta

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import Conflict, UserError
from chinese_ten_service.game import clocks, flow, match
from chinese_ten_service.game.events import GamePaused, GameResumed
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.lobby import claims
from chinese_ten_service.lobby.host import Host, lock_as_host
from chinese_ten_service.players.identity import LocaleHint, suggest_locale
from chinese_ten_service.players.local_time import morning_of, zone_of
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import PlayerRow
from chinese_ten_service.store.records import Player

LONGEST_PAUSE = timedelta(days=60)


def offer_seat(db: Transaction, host: Host, seat_id: str) -> str:
    """Returns the id of the game, or of its match."""
    table = lock_as_host(db, host)
    seat = next((s for s in table.seats if s.id == seat_id), None)
    if seat is None or not claims.may_be_offered(table, seat):
        raise Conflict(N_("That seat’s player is still playing, so it cannot be offered."))
    claims.offer(table, seat)
    return table.id


def withdraw_offer(db: Transaction, host: Host, seat_id: str) -> None:
    table = lock_as_host(db, host)
    for seat in table.seats:
        if seat.id == seat_id:
            table.end_offer(seat, Actor.HOST)


def pause(db: Transaction, host: Host, until: date | None) -> None:
    """Hold the clocks until the host's morning of that day. None ends the pause."""
    table = _lock_running(db, host)
    end = (
        _end_of_pause(Player.of(db.get_one(PlayerRow, host.player_id)), until)
        if until
        else table.now
    )
    if changed := [d for d in match.running(table) if d.held_until(None) != max(end, d.now)]:
        rate_limits.CHANGES_PER_GAME.hit(db, table.id)
        table.emit(GamePaused(table.id) if until else GameResumed(table.id))
    for deal in changed:
        clocks.pause(deal, end)


def call_off(db: Transaction, host: Host) -> None:
    """Nobody wins. Deals that are finished keep their scores."""
    flow.call_off(_lock_running(db, host))


def set_locale(db: Transaction, host: Host, seat_id: str, locale: LocaleHint) -> None:
    table = _lock_running(db, host)
    seat = next((one for one in table.seats if one.id == seat_id), None)
    if seat is None or seat.player is None:
        raise Conflict(N_("That seat has no player."))
    rate_limits.CHANGES_PER_GAME.hit(db, table.id)
    suggest_locale(db, seat.player.id, locale)
    for deal in match.running(table):
        deal.append(EntryKind.LOCALE, seat.number, Actor.HOST)


def _end_of_pause(host: Player, until: date) -> datetime:
    today = now().astimezone(zone_of(host)).date()
    if not today < until <= today + LONGEST_PAUSE:
        raise UserError(N_("A pause may last from a day to 60 days."))
    return morning_of(host, until)


def _lock_running(db: Transaction, host: Host) -> LockedTable:
    table = lock_as_host(db, host)
    if not match.running(table):
        raise Conflict(N_("This game is not being played."))
    return table
