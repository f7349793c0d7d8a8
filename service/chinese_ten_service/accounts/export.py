"""Everything that we hold about a player, for them to download."""

from typing import Any

from sqlalchemy import select

from chinese_ten_service.accounts.preferences import mail_choice
from chinese_ten_service.clubs.views import memberships
from chinese_ten_service.game import repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.queries.laid_cards import LaidCard
from chinese_ten_service.queries.replay import record_of
from chinese_ten_service.queries.seat_view import SeatView, seat_view_of
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import (
    Absence,
    ChatLine,
    EndpointRow,
    GameRow,
    PlayerRow,
    SeatRow,
)
from chinese_ten_service.store.records import Player

_SETTINGS = (
    *("address", "name", "language", "time_zone", "quiet_from", "quiet_until", "away_until"),
    *("chooses_flips", "plays_last_card", "blocks_invitations", "mail_refused_at", "created_at"),
)


_ORGANISED = select(GameRow.id, GameRow.title, GameRow.host_name, GameRow.created_at).where(
    GameRow.host_name.is_not(None), GameRow.deal == 0
)


def personal_data(db: Transaction, player_id: str) -> dict[str, Any]:
    """A running game's hidden cards are left out: it shows what the seat may see."""
    row = db.get_one(PlayerRow, player_id)
    settings = {name: getattr(row, name) for name in _SETTINGS}
    seats = db.scalars(select(SeatRow).where(SeatRow.player_id == player_id)).all()
    absences = db.scalars(select(Absence).where(Absence.player_id == player_id))
    endpoints = db.scalars(select(EndpointRow).filter_by(player_id=player_id))
    return {
        "settings": settings | {"mail": mail_choice(Player.of(row))},
        "absences": [{"start": one.start, "end": one.end} for one in absences],
        "endpoints": [{"kind": e.kind, "url": e.url, "since": e.created_at} for e in endpoints],
        "clubs": memberships(db, player_id),
        "organised": [row._asdict() for row in db.execute(_ORGANISED.filter_by(host_id=player_id))],
        "games": [_game_data(db, seat) for seat in seats],
    }


def _game_data(db: Transaction, seat: SeatRow) -> dict[str, Any]:
    table = repository.read(db, By.ID, seat.game_id)
    seen = seat_view_of(table, table.seats[seat.number], since=0)
    said = select(ChatLine).where(ChatLine.game_id == seat.game_id, ChatLine.seat == seat.number)
    lines = db.scalars(said.order_by(ChatLine.id))
    return {
        "game": table.id,
        "title": table.setup.title,
        "status": table.status,
        "seat": seat.number,
        "name": seat.name,
        "note": seat.note,
        "queued_move": seen.next_move and str(seen.next_move),
        "chat": [{"at": line.at, "text": line.text} for line in lines],
        "created_at": table.setup.created_at,
        "ended_at": seat.game.ended_at,
        "players": [person.name for person in seen.people],
        "moves": [_move_data(laid) for laid in seen.recent],
        "position": _position_data(seen) if not seen.is_over else None,
        "record": record_of(table).to_dict() if table.game.is_over else None,
    }


def _move_data(laid: LaidCard) -> dict[str, Any]:
    return {"at": laid.at, "seat": laid.seat, "move": str(laid.move), "by": laid.actor}


def _position_data(seen: SeatView) -> dict[str, Any] | None:
    if seen.view is None:
        return None
    names = (
        "turn",
        "dealer",
        "hand",
        "layout",
        "flipped",
        "bottom",
        "stock",
        "scores",
        "commitment",
    )
    return {name: getattr(seen.view, name) for name in names} | {"deadline": seen.deadline}
