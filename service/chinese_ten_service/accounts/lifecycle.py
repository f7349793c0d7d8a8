"""An account as a whole: its address, its links, and its end."""

from datetime import timedelta

from sqlalchemy import delete, select, tuple_, update

from chinese_ten.errors import N_
from chinese_ten_service.accounts import channels
from chinese_ten_service.accounts.locking import LockedAccount, lock_account
from chinese_ten_service.accounts.preferences import announce_again, mail_choice
from chinese_ten_service.clubs import membership, organising
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import Conflict, InvalidToken
from chinese_ten_service.game import actions, clocks, repository
from chinese_ten_service.game.events import AddressChanged, Invited, LinkReplaced
from chinese_ten_service.game.log import Actor, Reason
from chinese_ten_service.game.repository import lock_seat
from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.lobby import invitations
from chinese_ten_service.lobby.host import hosted_without_a_seat
from chinese_ten_service.players.endpoints import remove_endpoints
from chinese_ten_service.players.identity import ANONYMOUS, find_player, signed_in_player
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import (
    Absence,
    ChatLine,
    EndpointKind,
    EndpointRow,
    GameRow,
    MagicLink,
    Member,
    OutboxMessage,
    PlayerRow,
    SeatRow,
    SeatState,
    Status,
)
from chinese_ten_service.store.records import Player, Seat


def replace_link(db: Transaction, link_key: str) -> Seat:
    table, seat = lock_seat(db, link_key)
    rate_limits.NEW_LINKS_PER_SEAT.hit(db, table.deals[0].seats[seat.number].id)
    # A guest's devices are all sent the seat's link, and whoever had the old one may own some.
    is_guest = seat.player is not None and seat.player.address is None
    of_this_link = EndpointRow.link_key == table.deals[0].seats[seat.number].link_key
    channels.forget(
        db,
        seat.player_id or "",
        EndpointRow.kind == EndpointKind.PUSH if is_guest else of_this_link,
    )
    table.end_offer(seat, Actor.PLAYER)
    seat = table.replace_link(seat)
    if table.game.deals:
        table.emit(LinkReplaced(seat))
    return seat


def sign_out_everywhere(db: Transaction, player_id: str) -> None:
    row = lock_account(db, player_id).row
    remove_endpoints(db, player_id, EndpointRow.kind == EndpointKind.PUSH)
    row.session_key = new_key()
    db.execute(delete(MagicLink).where(MagicLink.address == row.address))


def change_address(db: Transaction, session_key: str, address: str) -> Player:
    """Move the account that asked for it. Whatever was mailed to the old address stops working."""
    mover = signed_in_player(db, session_key)
    if mover is None:
        raise InvalidToken(N_("This link has been used already, or has expired."))
    membership.lock_memberships(db, mover.id)
    holder = find_player(db, address)
    if holder and holder.id != mover.id:
        account = lock_account(db, mover.id, holder.id)
        _take_over(lock_account(db, holder.id), account)
    else:
        account = lock_account(db, mover.id)
    _void_credentials(db, account.row)
    if account.row.address and account.row.address != address:
        db.emit(AddressChanged(mover.id, account.row.address))
    account.row.address, account.row.mail_refused_at = address, None
    announce_again(account)
    gets_turn_mail = mail_choice(account.player) == "turn"  # Which brings the new link.
    for table, seat in account.seats():
        if table.is_on_the_clock(seat):  # A warning to the old address no longer counts.
            clocks.extend(table, timedelta(0), Reason.ADDRESS, seat)
        if table.invitation_is_open(seat):
            table.emit(Invited(seat))
        elif table.game.deals and not (table.is_on_the_clock(seat) and gets_turn_mail):
            table.emit(LinkReplaced(seat))
    return account.player


def delete_account(db: Transaction, player_id: str, settings: Settings) -> None:
    """Leave every club and game, and forget the person. Their games stay, with no name."""
    organising.forget_member(db, player_id, settings)
    for table in repository.lock_many(db, [one.id for one in hosted_without_a_seat(db, player_id)]):
        if table.status == Status.WAITING:
            invitations.cancel(table, "cancelled")
    _forget(lock_account(db, player_id))


def _forget(account: LockedAccount) -> None:
    db, player_id = account.db, account.row.id
    row = account.row
    db.execute(delete(MagicLink).where(MagicLink.address == row.address))
    row.address = row.language = row.time_zone = None
    row.away_until = row.digest_at = row.mail_refused_at = None
    row.quiet_from = row.quiet_until = None
    row.name = ANONYMOUS
    for table, seat in account.seats():
        _leave(table, seat)
    _void_credentials(db, row)
    remove_endpoints(db, player_id)
    is_theirs = SeatRow.player_id == player_id
    own_seats = select(SeatRow.game_id, SeatRow.number).where(is_theirs)
    db.execute(delete(ChatLine).where(tuple_(ChatLine.game_id, ChatLine.seat).in_(own_seats)))
    db.execute(update(SeatRow).where(is_theirs).values(name=ANONYMOUS, note=None, queued_move=None))
    is_named = GameRow.host_id == player_id, GameRow.host_name.is_not(None)
    db.execute(update(GameRow).where(*is_named).values(host_name=ANONYMOUS))
    db.execute(delete(OutboxMessage).where(OutboxMessage.player_id == player_id))
    db.execute(delete(Absence).where(Absence.player_id == player_id))


def _take_over(holder: LockedAccount, mover: LockedAccount) -> None:
    """Free an address that has only ever been invited. The mover gets its invitations."""
    if holder.row.confirmed:
        raise Conflict(N_("That address has an account of its own. Delete that one first."))
    for table, seat in holder.seats():
        if not table.seat_of(mover.row.id):
            table.assign(seat, mover.player)
    _forget(holder)
    holder.db.flush()  # An address is unique, so it must be free before the mover takes it.


def _void_credentials(db: Transaction, player: PlayerRow) -> None:
    remove_endpoints(db, player.id, EndpointRow.link_key.is_not(None))
    player.mail_key, player.session_key = new_key(), new_key()
    db.execute(delete(MagicLink).where(MagicLink.address == player.address))
    for member in db.scalars(select(Member).filter_by(player_id=player.id)).all():
        member.reply_key = new_key()
    for seat in db.scalars(select(SeatRow).where(SeatRow.player_id == player.id)).all():
        seat.link_key, seat.invitation_key, seat.thread = new_key(), new_key(), None


def _leave(table: LockedTable, seat: Seat) -> None:
    if table.status == Status.WAITING:
        if table.setup.host_id == seat.player_id:
            invitations.cancel(table, "cancelled")
        elif seat.state != SeatState.DECLINED:
            invitations.withdraw(table, seat)
    elif table.game.turn is not None and seat.number not in table.game.left:
        actions.resign(table.db, seat.link_key)
