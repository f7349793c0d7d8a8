"""Filling a game's seats: invitations, their answers, and the group link."""

from datetime import timedelta

from sqlalchemy import select

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import Conflict, InvalidToken, NotAllowed
from chinese_ten_service.common.rate_limits import DAY, Requester
from chinese_ten_service.game import flow, repository
from chinese_ten_service.game.events import (
    CancelReason,
    GameCancelled,
    InvitationBounced,
    InvitationDeclined,
    Invited,
)
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.players.identity import LocaleHint, confirm
from chinese_ten_service.players.local_time import zone_of
from chinese_ten_service.queries.seat_view import SeatView, seat_view_of
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, PlayerRow, SeatRow, SeatState, Status
from chinese_ten_service.store.records import Player, Seat


def default_name(number: int) -> str:
    return f"Player {number + 1}"


def suggested_name(seat: Seat) -> str | None:
    if seat.name != default_name(seat.number):
        return seat.name
    return seat.player.name if seat.player else None


def require_may_host(address: str | None, settings: Settings) -> None:
    if not settings.may_host(address):
        raise NotAllowed(N_("This is a private site: only its own hosts may start games."))


def invite(table: LockedTable, seat: Seat, requester: Requester) -> None:
    player, host_id = seat.player, table.setup.host_id
    assert player and player.address and host_id
    rate_limits.count_invitation(table.db, requester, host_id, player.address, player.confirmed)
    seat = table.update_seat(seat, state=SeatState.INVITED, invited_at=table.now, offered_at=None)
    table.touch()
    if player.blocks_invitations:
        withdraw(table, seat)
    else:
        table.emit(Invited(seat))


def require_open(seat: Seat, is_open: bool) -> None:
    if seat.state != SeatState.INVITED:
        raise InvalidToken(N_("This invitation has already been answered."))
    if not is_open:
        raise InvalidToken(N_("This invitation has lapsed, or its game was cancelled."))


def accept(db: Transaction, invitation_key: str, name: str | None, browser: LocaleHint) -> Seat:
    """Take the seat, under the given name or else the one that the host gave."""
    table = repository.lock(db, By.INVITATION_KEY, invitation_key)
    seat = table.seat_with(invitation_key)
    if not table.may_reconsider(seat):
        require_open(seat, table.invitation_is_open(seat))
    chosen = suggested_name(seat) if name is None else validation.name(name)
    player = db.get_one(PlayerRow, seat.player_id)
    confirm(player, chosen, browser)
    return sit_down(table, table.assign(seat, Player.of(player)), chosen or seat.name)


def decline(db: Transaction, invitation_key: str) -> Seat:
    table = repository.lock(db, By.INVITATION_KEY, invitation_key)
    seat = table.seat_with(invitation_key)
    require_open(seat, table.invitation_is_open(seat))
    return withdraw(table, seat)


def withdraw(table: LockedTable, seat: Seat) -> Seat:
    table.touch()
    table.emit(InvitationDeclined(seat))
    return table.update_seat(seat, state=SeatState.DECLINED)


def has_no_other_game(db: Transaction, seat: Seat) -> bool:
    seats = select(SeatRow.id).join(GameRow).where(SeatRow.player_id == seat.player_id)
    return db.scalar(seats.where(GameRow.match_id != seat.game_id).limit(1)) is None


def note_bounce(db: Transaction, player_id: str | None) -> None:
    """Our mail to the player was refused, so their hosts are waiting in vain."""
    invited = select(SeatRow.game_id).filter_by(player_id=player_id, state=SeatState.INVITED)
    waiting = invited.join(GameRow).where(GameRow.status == Status.WAITING)
    for table in repository.read_many(db, db.scalars(waiting).all()).values():
        if (seat := table.seat_of(player_id)) and table.invitation_is_open(seat):
            db.emit(InvitationBounced(seat))


def typed_address(table: Table, seat: Seat) -> str | None:
    """What the host may see of an invitation. The host of a rematch was never told addresses."""
    is_rematch = table.setup.first_dealer is not None
    return seat.player.address if seat.player and not is_rematch else None


def open_group_link(db: Transaction, join_key: str) -> tuple[SeatView, bool]:
    """The game, and whether it has a free seat."""
    table = repository.read(db, By.JOIN_KEY, join_key)
    return seat_view_of(table, None), free_seat(table) is not None


def join(db: Transaction, join_key: str, player_id: str, name: str) -> Seat:
    """Take a seat through the group link. Someone who was also invited takes their own."""
    table = repository.lock(db, By.JOIN_KEY, join_key)
    seat = table.seat_of(player_id) or free_seat(table)
    if seat is None:
        raise InvalidToken(N_("This game has no free seat any more."))
    if seat.state == SeatState.ACCEPTED:
        return seat
    player, name = db.get_one(PlayerRow, player_id), validation.name(name)
    player.name = player.name or name
    return sit_down(table, table.assign(seat, Player.of(player)), name)


def sit_down(table: LockedTable, seat: Seat, name: str) -> Seat:
    require_waiting(table)
    seat = table.update_seat(seat, name=name, state=SeatState.ACCEPTED, offered_at=None)
    table.touch()
    begin_if_full(table)
    return table.seat_with(seat.link_key)


def begin_if_full(table: LockedTable) -> None:
    if all(seat.state == SeatState.ACCEPTED for seat in table.seats):
        table.reseat(_following_the_sun(table))
        flow.begin(table)


def _following_the_sun(table: Table) -> list[Seat]:
    """Westwards from the host, so that the turn comes to each player as their day begins."""

    def offset(seat: Seat) -> timedelta:
        player = seat.player if seat.player and seat.player.time_zone else table.seats[0].player
        return table.now.astimezone(zone_of(player)).utcoffset() or timedelta(0)

    return sorted(table.seats, key=lambda seat: (offset(table.seats[0]) - offset(seat)) % DAY)


def cancel(table: LockedTable, reason: CancelReason) -> None:
    require_waiting(table)
    table.update(ended_at=table.now)
    table.touch()
    table.emit(GameCancelled(table.id, reason))


def require_waiting(table: Table) -> None:
    if table.status != Status.WAITING:
        raise Conflict(N_("This game is no longer waiting for players."))


def free_seat(table: Table) -> Seat | None:
    free = (seat for seat in table.seats if seat.state == SeatState.OPEN and not seat.offered_at)
    return next(free, None) if table.status == Status.WAITING else None
