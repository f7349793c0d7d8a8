"""An account as a whole: its address, its links, its data, and its end."""

from typing import Any

from sqlalchemy import delete, select, tuple_, update

from chinese_ten.errors import N_
from chinese_ten_service.accounts.preferences import announce_again, lock_player, mail_choice
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import Conflict, InvalidToken
from chinese_ten_service.game import actions
from chinese_ten_service.game.repository import BY_ID, lock_tables_of
from chinese_ten_service.game.table import Table
from chinese_ten_service.lobby import invitations
from chinese_ten_service.players.identity import find_player, signed_in_player
from chinese_ten_service.queries.replay import record_of
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import (
    Absence,
    ChatLine,
    MagicLink,
    OutboxMessage,
    Player,
    Seat,
    SeatState,
    Status,
)
from chinese_ten_service.store.outbox import Kind

ANONYMOUS = "Former player"
_SETTINGS = (
    *("address", "name", "language", "time_zone", "quiet_from", "quiet_until", "away_until"),
    *("chooses_flips", "plays_last_card", "blocks_invitations", "mail_refused_at", "created_at"),
)


def replace_link(table: Table, seat: Seat) -> None:
    """Void the seat's link and reply tokens, and mail the new ones."""
    rate_limits.NEW_LINKS_PER_SEAT.hit(table.db, seat.id)
    seat.link_key = new_key()
    if table.game.deals:
        table.mail(Kind.NEW_LINK, seat)


def sign_out_everywhere(db: Transaction, player_id: str) -> None:
    player, _ = lock_player(db, player_id)
    player.session_key = new_key()
    db.execute(delete(MagicLink).where(MagicLink.address == player.address))


def change_address(db: Transaction, session_key: str, address: str) -> Player:
    """Move the account that asked for it. Nothing that was mailed to the old address works on."""
    asking = signed_in_player(db, session_key)
    if asking is None:
        raise InvalidToken(N_("This link has been used already, or has expired."))
    player, tables = lock_player(db, asking.id)
    tables += _vacate(db, address, player)
    _void_credentials(db, player)
    player.address, player.mail_refused_at = address, None
    announce_again(db, player, tables)
    for table in tables:
        seat = table.seat_of(player.id)
        if seat and invitations.is_open(table, seat):
            table.mail(Kind.INVITATION, seat)
        elif seat and table.game.deals and table.seat_to_move is not seat:
            table.mail(Kind.NEW_LINK, seat)
    return player


def delete_account(db: Transaction, player_id: str) -> None:
    """Leave every game and forget the person. Their games stay, under an anonymous name."""
    player, tables = lock_player(db, player_id)
    for table in tables:
        if seat := table.seat_of(player.id):
            _leave(table, seat)
    _void_credentials(db, player)
    own_seats = select(Seat.game_id, Seat.number).where(Seat.player_id == player.id)
    db.execute(delete(ChatLine).where(tuple_(ChatLine.game_id, ChatLine.seat).in_(own_seats)))
    db.execute(update(Seat).where(Seat.player_id == player.id).values(name=ANONYMOUS, note=None))
    db.execute(delete(OutboxMessage).where(OutboxMessage.player_id == player.id))
    db.execute(delete(Absence).where(Absence.player_id == player.id))
    player.address = player.language = player.time_zone = None
    player.away_until = player.digest_at = player.mail_refused_at = None
    player.quiet_from = player.quiet_until = None
    player.name = ANONYMOUS


def personal_data(db: Transaction, player: Player) -> dict[str, Any]:
    """Everything that we hold about a player. A running game's hidden cards are not theirs."""
    seats = db.scalars(select(Seat).where(Seat.player_id == player.id)).all()
    absences = db.scalars(select(Absence).where(Absence.player_id == player.id))
    return {
        "settings": {name: getattr(player, name) for name in _SETTINGS}
        | {"mail": mail_choice(player)},
        "absences": [{"start": one.start, "end": one.end} for one in absences],
        "games": [_game_data(BY_ID.read(db, seat.game_id), seat) for seat in seats],
    }


def _game_data(table: Table, seat: Seat) -> dict[str, Any]:
    said = select(ChatLine).where(ChatLine.game_id == seat.game_id, ChatLine.seat == seat.number)
    lines = table.db.scalars(said.order_by(ChatLine.id))
    return {
        "game": table.row.id,
        "title": table.row.title,
        "status": table.row.status,
        "seat": seat.number,
        "name": seat.name,
        "note": seat.note,
        "chat": [{"at": line.at, "text": line.text} for line in lines],
        "record": record_of(table).to_dict() if table.game.is_over else None,
    }


def _vacate(db: Transaction, address: str, mover: Player) -> list[Table]:
    """Free an address that only invitations have brought here. The mover takes them over."""
    holder = find_player(db, address)
    if holder is None or holder is mover:
        return []
    if holder.confirmed:
        raise Conflict(N_("That address has an account of its own. Delete that one first."))
    invited_to = [table for table in lock_tables_of(db, holder.id) if not table.seat_of(mover.id)]
    for table in invited_to:
        if seat := table.seat_of(holder.id):
            seat.player = mover
    delete_account(db, holder.id)
    db.flush()
    return invited_to


def _void_credentials(db: Transaction, player: Player) -> None:
    player.mail_key, player.session_key = new_key(), new_key()
    db.execute(delete(MagicLink).where(MagicLink.address == player.address))
    for seat in db.scalars(select(Seat).where(Seat.player_id == player.id)).all():
        seat.link_key, seat.invitation_key, seat.thread = new_key(), new_key(), None


def _leave(table: Table, seat: Seat) -> None:
    if table.row.status == Status.WAITING:
        if table.row.host_id == seat.player_id:
            invitations.call_off(table, "cancelled")
        elif seat.state != SeatState.DECLINED:
            invitations.withdraw(table, seat)
    elif table.game.turn is not None and seat.number not in table.game.left:
        actions.resign(table, seat)
