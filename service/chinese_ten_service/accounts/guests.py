"""A player who sat down with only a name, and gives an address later."""

from datetime import timedelta

from sqlalchemy import select, update

from chinese_ten.errors import N_
from chinese_ten_service.accounts.locking import lock_account
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game import clocks, repository
from chinese_ten_service.game.events import TurnStillOpen
from chinese_ten_service.game.log import Reason
from chinese_ten_service.game.repository import By
from chinese_ten_service.players.identity import ANONYMOUS, LocaleHint, find_player, player_at
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import EndpointKind, EndpointRow, GameRow, SeatRow
from chinese_ten_service.store.records import Player, Seat


def add_address(db: Transaction, link_key: str, address: str) -> Seat:
    """Move the guest's seats to the account at this address. Their links keep working."""
    table = repository.read(db, By.LINK_KEY, link_key)
    guest = table.seat_with(link_key).player
    if guest is None or guest.address:
        raise Conflict(N_("This seat has an address already."))
    known = find_player(db, address)
    account = lock_account(db, guest.id, *([known.id] if known else []))
    row = player_at(db, address, LocaleHint(guest.language, guest.time_zone))
    row.name = row.name or guest.name
    _refuse_two_seats(db, guest.id, row.id)
    # The address may be someone else's, so the guest's devices hear of this seat alone.
    first_key = table.deals[0].seats[table.seat_with(link_key).number].link_key
    devices = update(EndpointRow).filter_by(player_id=guest.id, kind=EndpointKind.PUSH)
    db.execute(devices.values(player_id=row.id, link_key=first_key))
    row.has_endpoint |= guest.has_endpoint
    for game, seat in account.seats():
        was_on_the_clock, seat = game.is_on_the_clock(seat), game.assign(seat, Player.of(row))
        game.touch()
        if was_on_the_clock:  # A warning by push no longer counts.
            clocks.extend(game, timedelta(0), Reason.ADDRESS, seat)
            game.emit(TurnStillOpen(seat))
        clocks.start_if_stopped(game, seat)
    db.execute(update(SeatRow).filter_by(player_id=guest.id).values(player_id=row.id))
    db.execute(update(GameRow).filter_by(host_id=guest.id).values(host_id=row.id))
    account.row.name, account.row.has_endpoint = ANONYMOUS, False
    return table.seat_with(link_key)


def _refuse_two_seats(db: Transaction, guest_id: str, player_id: str) -> None:
    games = select(SeatRow.game_id).filter_by(player_id=guest_id)
    seated = select(SeatRow.id).filter_by(player_id=player_id).where(SeatRow.game_id.in_(games))
    hosted = select(GameRow.id).filter_by(host_id=player_id).where(GameRow.id.in_(games))
    if db.scalar(seated.limit(1)) or db.scalar(hosted.limit(1)):
        raise Conflict(N_("That address belongs to another player of this game."))
