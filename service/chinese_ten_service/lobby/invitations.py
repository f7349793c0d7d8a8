"""A game that waits for its players: invitations, their answers, and what the host may do."""

from datetime import timedelta
from typing import Literal, NamedTuple

from sqlalchemy import select

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import Conflict, InvalidToken, NotAllowed, UserError
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import flow
from chinese_ten_service.game.repository import BY_INVITATION, Finder, Opening
from chinese_ten_service.game.table import Table
from chinese_ten_service.players.identity import LocaleHint, confirm, player_at
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Player, Seat, SeatState, Status
from chinese_ten_service.store.outbox import Kind

INVITATION_LIFE = timedelta(days=14)


def default_name(number: int) -> str:
    return f"Player {number + 1}"


def invite(table: Table, seat: Seat, requester: Requester) -> None:
    player = seat.player
    assert player and player.address and table.row.host_id
    rate_limits.count_invitation(
        table.db, requester, table.row.host_id, player.address, player.confirmed
    )
    seat.state = SeatState.INVITED
    seat.invited_at, table.row.due_at = table.now, table.now + INVITATION_LIFE
    table.touch()
    if player.blocks_invitations:
        withdraw(table, seat)
    else:
        table.mail(Kind.INVITATION, seat)


def is_open(table: Table, seat: Seat) -> bool:
    """Whether the seat's invitation can still be answered."""
    in_time = seat.invited_at is not None and table.now < seat.invited_at + INVITATION_LIFE
    return table.row.status == Status.WAITING and seat.state == SeatState.INVITED and in_time


def open_invitation(db: Transaction, key: str, how: Opening = Finder.read) -> tuple[Table, Seat]:
    try:
        table = how(BY_INVITATION, db, key)
    except InvalidToken:
        raise InvalidToken(
            N_("The game began without you, or this invitation was replaced.")
        ) from None
    return table, next(seat for seat in table.seats if seat.invitation_key == key)


def require_open(table: Table, seat: Seat) -> None:
    if seat.state != SeatState.INVITED:
        raise InvalidToken(N_("This invitation has already been answered."))
    if not is_open(table, seat):
        raise InvalidToken(N_("This invitation has lapsed, or its game was cancelled."))


def accept(table: Table, seat: Seat, name: str | None, browser: LocaleHint) -> None:
    """Take the seat, under the given name or else the one that the host gave."""
    require_open(table, seat)
    assert seat.player
    chosen = suggested_name(seat) if name is None else validation.name(name)
    confirm(seat.player, chosen, browser)
    sit_down(table, seat, chosen or seat.name)


def suggested_name(seat: Seat) -> str | None:
    if seat.name != default_name(seat.number):
        return seat.name
    return seat.player.name if seat.player else None


def has_no_other_game(table: Table, seat: Seat) -> bool:
    others = select(Seat.id).where(Seat.player_id == seat.player_id, Seat.id != seat.id)
    return table.db.scalar(others.limit(1)) is None


def decline(table: Table, seat: Seat) -> None:
    require_open(table, seat)
    withdraw(table, seat)


def withdraw(table: Table, seat: Seat) -> None:
    seat.state = SeatState.DECLINED
    table.touch()
    if host := table.seat_of(table.row.host_id):
        table.mail(Kind.DECLINED, host, seat_id=seat.id)


def free_seat(table: Table) -> Seat:
    """The seat that the next person to use the group link would take."""
    seat = next((seat for seat in table.seats if seat.state == SeatState.OPEN), None)
    if seat is None or table.row.status != Status.WAITING:
        raise InvalidToken(N_("This game has no free seat any more."))
    return seat


def join(table: Table, player: Player, name: str) -> Seat:
    """Take a seat through the group link. Someone who was also invited takes their own."""
    seat = table.seat_of(player.id) or free_seat(table)
    if seat.state != SeatState.ACCEPTED:
        seat.player = player
        table.db.flush()
        sit_down(table, seat, validation.name(name))
        player.name = player.name or seat.name
    return seat


def sit_down(table: Table, seat: Seat, name: str) -> None:
    _require_waiting(table)
    seat.name, seat.state = name, SeatState.ACCEPTED
    table.touch()
    begin_if_full(table)


def begin_if_full(table: Table) -> None:
    if all(seat.state == SeatState.ACCEPTED for seat in table.seats):
        flow.begin(table)


class Invitee(NamedTuple):
    """A seat that is not taken yet, as its host sees it."""

    seat_id: str
    state: str
    address: str | None


def missing(table: Table) -> dict[int, Invitee]:
    return {
        seat.number: Invitee(seat.id, seat.state, seat.player.address if seat.player else None)
        for seat in table.seats
        if seat.state != SeatState.ACCEPTED
    }


def require_host(table: Table, seat: Seat) -> None:
    if table.row.host_id != seat.player_id:
        raise NotAllowed(N_("Only the host of this game can do that."))


def rename(table: Table, title: str) -> None:
    table.row.title = validation.one_line(title, validation.MAX_TITLE) or table.row.title
    table.touch()


def _resend(table: Table, seat: Seat, requester: Requester) -> None:
    if seat.state == SeatState.DECLINED:
        raise Conflict(N_("They have declined. You can invite someone else to the seat."))
    invite(table, seat, requester)


def readdress(table: Table, seat_id: str, text: str, requester: Requester) -> None:
    """Send the invitation again, or to another address, which voids the earlier one."""
    seat, host = _missing_seat(table, seat_id), table.db.get_one(Player, table.row.host_id)
    address = validation.address(text)
    if seat.player and seat.player.address == address:
        return _resend(table, seat, requester)
    taken = [other.player.address or other.id for other in table.seats if other.player]
    validation.check_distinct([*taken, address])
    # A corrected address is the same friend; after a decline it is someone else.
    same_friend = seat.player if seat.state == SeatState.INVITED else None
    language = same_friend.language if same_friend and not same_friend.confirmed else host.language
    kept_name = seat.name if same_friend else default_name(seat.number)
    seat.name = validation.contacts(text)[0].name or kept_name
    seat.player = player_at(table.db, address, LocaleHint(language, host.time_zone))
    seat.invitation_key, seat.link_key, seat.thread = new_key(), new_key(), None
    return invite(table, seat, requester)


def start_with_those_who_came(table: Table) -> None:
    _require_waiting(table)
    present = [seat for seat in table.seats if seat.state == SeatState.ACCEPTED]
    if len(present) < 2:
        raise UserError(N_("A game needs at least two players."))
    table.row.seats = present
    flow.begin(table)


def call_off(table: Table, why: Literal["cancelled", "lapsed"]) -> None:
    _require_waiting(table)
    table.row.status, table.row.due_at, table.row.ended_at = Status.CANCELLED, None, table.now
    table.touch()
    for seat in table.seats:
        # Someone who let an invitation lapse has heard enough from us.
        was_uninvited = seat.state == SeatState.INVITED and why == "cancelled"
        if seat.state == SeatState.ACCEPTED or was_uninvited:
            table.mail(Kind.RESULT, seat, once="", why=why)


def _require_waiting(table: Table) -> None:
    if table.row.status != Status.WAITING or table.game.deals:
        raise Conflict(N_("This game is no longer waiting for players."))


def _missing_seat(table: Table, seat_id: str) -> Seat:
    _require_waiting(table)
    for seat in table.seats:
        if seat.id == seat_id and seat.state != SeatState.ACCEPTED:
            return seat
    raise Conflict(N_("That seat has been taken."))
