"""What only a game's host may see and do."""

from typing import NamedTuple

from chinese_ten.errors import N_
from chinese_ten_service.common import addresses, validation
from chinese_ten_service.common.errors import Conflict, NotAllowed, UserError
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.lobby.invitations import (
    begin_if_full,
    call_off,
    default_name,
    invite,
    require_may_host,
    require_waiting,
)
from chinese_ten_service.players.deliverability import takes_invitations
from chinese_ten_service.players.identity import LocaleHint, player_at
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import PlayerRow, SeatState
from chinese_ten_service.store.records import Player, Seat


class EmptySeat(NamedTuple):
    seat_id: str
    state: str
    address: str | None
    is_mailed: bool


class HostView(NamedTuple):
    join_key: str
    empty_seats: dict[int, EmptySeat]


def host_view(db: Transaction, game_id: str) -> HostView:
    table = repository.read(db, By.ID, game_id)
    empty = {
        seat.number: EmptySeat(
            seat.id,
            seat.state,
            seat.player.address if seat.player else None,
            takes_invitations(seat.player),
        )
        for seat in table.seats
        if seat.state != SeatState.ACCEPTED
    }
    return HostView(table.setup.join_key, empty)


def rename(db: Transaction, link_key: str, title: str) -> None:
    table = _lock_as_host(db, link_key)
    for deal in table.deals:
        deal.update(title=validation.one_line(title, validation.MAX_TITLE) or table.setup.title)
    table.touch()


def invite_again(
    db: Transaction, link_key: str, seat_id: str, text: str, requester: Requester
) -> Seat:
    """Send the invitation again, or to another address, which voids the earlier one."""
    table = _lock_as_host(db, link_key)
    seat, address = _empty_seat(table, seat_id), addresses.one_address(text)
    if seat.player is None or seat.player.address != address:
        host = table.seat_with(link_key).player  # Whoever asks for a rematch is its host.
        require_may_host(host.address if host else None, requester.settings)
        seat = _readdress(table, seat, addresses.read_contacts(text)[0])
    elif seat.state == SeatState.DECLINED:
        raise Conflict(N_("They have declined. You can invite someone else to the seat."))
    invite(table, seat, requester)
    return seat


def start_with_those_who_came(db: Transaction, link_key: str) -> None:
    table = _lock_as_host(db, link_key)
    require_waiting(table)
    if sum(seat.state == SeatState.ACCEPTED for seat in table.seats) < 2:
        raise UserError(N_("A game needs at least two players."))
    table.drop_empty_seats()
    begin_if_full(table)


def cancel(db: Transaction, link_key: str) -> None:
    call_off(_lock_as_host(db, link_key), "cancelled")


def _lock_as_host(db: Transaction, link_key: str) -> LockedTable:
    table, seat = repository.lock_seat(db, link_key)
    if table.setup.host_id != seat.player_id:
        raise NotAllowed(N_("Only the host of this game can do that."))
    return table


def _empty_seat(table: Table, seat_id: str) -> Seat:
    require_waiting(table)
    for seat in table.seats:
        if seat.id == seat_id and seat.state != SeatState.ACCEPTED:
            return seat
    raise Conflict(N_("That seat has been taken."))


def _readdress(table: LockedTable, seat: Seat, contact: addresses.Contact) -> Seat:
    taken = [other.player.address or other.id for other in table.seats if other.player]
    addresses.check_distinct([*taken, contact.address])
    host = table.db.get_one(PlayerRow, table.setup.host_id)
    # A corrected address is the same friend; after a decline it is someone else.
    same_friend = seat.player if seat.state == SeatState.INVITED else None
    like = same_friend if same_friend and not same_friend.confirmed else Player.of(host)
    name = contact.name or (seat.name if same_friend else default_name(seat.number))
    player = player_at(table.db, contact.address, LocaleHint(like.language, like.time_zone))
    table.assign(seat, Player.of(player))
    return table.update_seat(
        seat, name=name, invitation_key=new_key(), link_key=new_key(), thread=None
    )
