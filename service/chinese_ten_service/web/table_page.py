"""The page behind a seat's link: the lobby before the deal, and the table from then on."""

from typing import Any

from flask import render_template

from chinese_ten_service.game.repository import Finder, Opening, open_seat, open_seat_with_chat
from chinese_ten_service.game.table import Table
from chinese_ten_service.links import Purpose
from chinese_ten_service.lobby import invitations
from chinese_ten_service.queries import game_lists
from chinese_ten_service.queries.seat_view import seat_view_of
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Seat
from chinese_ten_service.web import visitor
from chinese_ten_service.web.visitor import key_in, site


def seat_at(db: Transaction, token: str, how: Opening = Finder.read) -> tuple[Table, Seat]:
    table, seat = open_seat(db, key_in(Purpose.SEAT, token), how)
    visitor.read_as(seat.player)
    return table, seat


def is_signed_in_at(seat: Seat) -> bool:
    account = visitor.signed_in()
    return account is not None and account.id == seat.player_id


def render_seat(token: str, template: str | None = None, **extras: Any) -> str:
    visitor.signed_in()  # First, so that a request never holds two connections.
    with site().database.read() as db:
        table, seat, said = open_seat_with_chat(db, key_in(Purpose.SEAT, token))
        visitor.read_as(seat.player)
        seat_view, is_owner = seat_view_of(table, seat), is_signed_in_at(seat)
        context = {"seat_view": seat_view, "token": token, "is_owner": is_owner, **extras}
        context["has_address"] = bool(seat.player and seat.player.address)
        context["is_host"] = is_owner and seat_view.host == seat_view.seat
        if template is None and seat_view.view is None:
            template = "lobby"
            context |= _for_host(table) if context["is_host"] else {}
        elif template is None:
            template = "table"
            context["chat"] = said
            context |= _for_owner(table, seat) if is_owner else {}
    return render_template(f"pages/{template}.html", **context)


def _for_host(table: Table) -> dict[str, Any]:
    join_url = site().links.url(Purpose.JOIN, table.row.join_key)
    return {"missing": invitations.missing(table), "join_url": join_url}


def _for_owner(table: Table, seat: Seat) -> dict[str, Any]:
    others = game_lists.other_games(game_lists.waiting_games(table.db, seat.player_id), seat)
    return {"note": seat.note, "waiting": [visitor.seat_path(game.link_key) for game in others]}
