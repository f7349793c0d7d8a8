"""What only a game's host may see, and how they fill its seats."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from sqlalchemy import select

from chinese_ten.errors import N_
from chinese_ten_service.common import addresses, validation
from chinese_ten_service.common.errors import Conflict, NotAllowed, UserError
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import repository
from chinese_ten_service.game.events import LeftOut, Removed
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.lobby import claims, invitations
from chinese_ten_service.lobby.invitations import (
    begin_if_full,
    default_name,
    invite,
    require_may_host,
    require_waiting,
)
from chinese_ten_service.players import endpoints
from chinese_ten_service.players.deliverability import takes_invitations
from chinese_ten_service.players.identity import LocaleHint, player_at
from chinese_ten_service.queries.seat_view import SeatView, seat_view_of
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, PlayerRow, SeatState, Status
from chinese_ten_service.store.records import Endpoint, Player, Seat

T = TypeVar("T", bound=Table)


class Host(NamedTuple):
    """Someone who acts as the host of a game. Each use case checks that they are."""

    game_id: str
    player_id: str


class HostedSeat(NamedTuple):
    id: str
    address: str | None  # Only of an invitation that the host addressed.
    is_mailed: bool
    claim_key: str | None
    may_be_removed: bool
    may_be_offered: bool
    lacks_locale: bool


class HostView(NamedTuple):
    seat_view: SeatView  # An onlooker's.
    join_key: str | None  # Set while a seat is free.
    seats: list[HostedSeat]
    webhook: Endpoint | None


def host_view(db: Transaction, host: Host) -> HostView:
    table = _checked(repository.read(db, By.ID, host.game_id), host)
    join_key = table.setup.join_key if invitations.free_seat(table) else None
    seats = [_hosted(table, seat) for seat in table.seats]
    return HostView(
        seat_view_of(table, None),
        join_key,
        seats,
        endpoints.find_endpoint(db, table.setup.webhook_id),
    )


def hosted_without_a_seat(db: Transaction, player_id: str) -> Sequence[GameRow]:
    """The unfinished games that the player only organises. A club's tables are left out."""
    games = select(GameRow).filter_by(host_id=player_id, club_id=None, deal=0)
    is_unfinished = GameRow.status.in_([Status.WAITING, Status.PLAYING])
    return db.scalars(games.where(GameRow.host_name.is_not(None), is_unfinished)).all()


def is_host(db: Transaction, host: Host) -> bool:
    return db.scalar(select(GameRow.host_id).filter_by(id=host.game_id)) == host.player_id


def lock_as_host(db: Transaction, host: Host) -> LockedTable:
    return _checked(repository.lock(db, By.ID, host.game_id), host)


def rename(db: Transaction, host: Host, title: str) -> None:
    table = lock_as_host(db, host)
    for deal in table.deals:
        deal.update(title=validation.one_line(title, validation.MAX_TITLE) or table.setup.title)
    table.touch()


def invite_again(
    db: Transaction, host: Host, seat_id: str, text: str, requester: Requester
) -> Seat:
    """Send the invitation again, or to another address, which voids the earlier one."""
    table = lock_as_host(db, host)
    seat = _empty_seat(table, seat_id)
    invited = seat.player.address if seat.player else None
    if invited is None or (text.strip() and addresses.one_address(text) != invited):
        _require_may_invite(db, host, requester.settings)
        addresses.one_address(text)
        seat = _readdress(table, seat, addresses.read_contacts(text)[0])
    elif seat.state == SeatState.DECLINED:
        raise Conflict(N_("They have declined. You can invite someone else to the seat."))
    invite(table, seat, requester)
    return seat


def name_seat(db: Transaction, host: Host, seat_id: str, name: str, settings: Settings) -> None:
    """Keep an empty seat for a friend who will claim it by a link."""
    table = lock_as_host(db, host)
    _require_may_invite(db, host, settings)
    claims.offer(table, table.vacate(_empty_seat(table, seat_id), validation.name(name)))


def remove_player(db: Transaction, host: Host, seat_id: str, settings: Settings) -> None:
    """The group link is replaced as well, or they could simply sit down again."""
    table = lock_as_host(db, host)
    require_waiting(table)
    _require_may_invite(db, host, settings)
    seat = next((s for s in table.seats if s.id == seat_id and _may_be_removed(table, s)), None)
    if seat:
        table.emit(Removed(seat))
        table.vacate(seat, default_name(seat.number))
        table.replace_key("join_key")


def start_with_those_who_came(db: Transaction, host: Host) -> None:
    table = lock_as_host(db, host)
    require_waiting(table)
    if sum(seat.state == SeatState.ACCEPTED for seat in table.seats) < 2:
        raise UserError(N_("A game needs at least two players."))
    if not any(seat.player and seat.state == SeatState.ACCEPTED for seat in table.seats):
        raise UserError(
            N_("Without you, a game needs two to four players, and one must be a person.")
        )
    table.update(on_timeout=table.on_timeout)  # The one that everyone was shown.
    for seat in filter(table.invitation_is_open, table.seats):
        table.emit(LeftOut(seat))
    table.drop_empty_seats()
    begin_if_full(table)


def cancel(db: Transaction, host: Host) -> None:
    invitations.cancel(lock_as_host(db, host), "cancelled")


def set_webhook(db: Transaction, host: Host, url: str) -> None:
    table = lock_as_host(db, host)
    webhook_id = endpoints.group_webhook(db, host.player_id, table.setup.webhook_id, url)
    for deal in table.deals:
        deal.update(webhook_id=webhook_id)


def test_webhook(db: Transaction, host: Host) -> None:
    endpoints.request_test(db, host.player_id, host_view(db, host).webhook)


def _checked(table: T, host: Host) -> T:
    if table.setup.host_id != host.player_id:
        raise NotAllowed(N_("Only the host of this game can do that."))
    return table.deals[0]


def _hosted(table: Table, seat: Seat) -> HostedSeat:
    is_empty = seat.state != SeatState.ACCEPTED
    return HostedSeat(
        seat.id,
        invitations.typed_address(table, seat) if is_empty else None,
        takes_invitations(seat.player),
        seat.invitation_key if table.is_on_offer(seat) else None,
        _may_be_removed(table, seat),
        claims.may_be_offered(table, seat),
        bool(seat.player and not (seat.player.has_own_language and seat.player.has_own_zone)),
    )


def _may_be_removed(table: Table, seat: Seat) -> bool:
    is_seated = seat.state == SeatState.ACCEPTED and table.status == Status.WAITING
    return is_seated and seat.player_id not in (None, table.setup.host_id)


def _require_may_invite(db: Transaction, host: Host, settings: Settings) -> None:
    """Whoever asks for a rematch is its host, and that alone lets them invite nobody new."""
    address = db.get_one(PlayerRow, host.player_id).address
    if address is None:
        raise NotAllowed(N_("Please add your email address before you invite anyone new."))
    require_may_host(address, settings)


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
    name = contact.name or (
        seat.name if same_friend or seat.offered_at else default_name(seat.number)
    )
    player = player_at(table.db, contact.address, LocaleHint(like.language, like.time_zone))
    table.assign(seat, Player.of(player))
    return table.update_seat(
        seat, name=name, invitation_key=new_key(), link_key=new_key(), thread=None
    )
