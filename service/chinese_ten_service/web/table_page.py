"""The page behind a seat's link: the lobby before the deal, and the table from then on."""

from typing import Any

from flask import Response, g, render_template, request, url_for

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import NotAllowed
from chinese_ten_service.game import chat
from chinese_ten_service.links import Purpose
from chinese_ten_service.lobby.host import Host, host_view
from chinese_ten_service.players.endpoints import endpoints_of
from chinese_ten_service.queries import game_lists
from chinese_ten_service.queries.reviews import review_state
from chinese_ten_service.queries.seat_view import SeatView, open_seat, version_of
from chinese_ten_service.site import current_site
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import EndpointKind
from chinese_ten_service.store.records import Endpoint, Seat
from chinese_ten_service.web import visitor
from chinese_ten_service.web.visitor import key_in


def seat_at(db: Transaction, token: str) -> tuple[SeatView, Seat]:
    seat_view, seat = open_seat(db, key_in(Purpose.SEAT, token))
    visitor.read_as(seat.player)
    return seat_view, seat


def is_signed_in_at(seat: Seat) -> bool:
    account = visitor.signed_in()
    return account is not None and account.id == seat.player_id


def is_guest_at(seat_view: SeatView, seat: Seat) -> bool:
    """A player with only a name. Their link was never mailed, and stands in for a sign-in."""
    return not seat_view.practice and seat.player is not None and seat.player.address is None


def require_owner(seat_view: SeatView, seat: Seat) -> None:
    if not (is_signed_in_at(seat) or is_guest_at(seat_view, seat)):
        raise NotAllowed(N_("Please sign in first: a game’s link alone cannot do that."))


def render_seat(token: str, template: str | None = None, **extras: Any) -> str:
    visitor.signed_in()  # First, so that a request never holds two connections.
    with current_site().database.read() as db:
        seat_view, seat = seat_at(db, token)
        is_guest, g.here = is_guest_at(seat_view, seat), url_for("table.show", token=token)
        is_owner = is_guest or is_signed_in_at(seat)
        context = {"seat_view": seat_view, "token": token, "is_owner": is_owner, **extras}
        context["has_address"] = bool(seat.player and seat.player.address)
        context["is_host"] = is_owner and seat_view.host == seat_view.seat
        context |= {"is_guest": is_guest, "devices": _devices(db, seat_view, seat)}
        if template is None and seat_view.view is None:
            template = "lobby"
            context |= (
                {"hosted": host_view(db, Host(seat.game_id, seat.player_id or ""))}
                if context["is_host"]
                else {}
            )
        elif template is None:
            template = "table"
            context |= _for_table(db, seat_view)
            context |= _for_owner(db, seat, seat_view.match_id) if is_owner else {}
    return render_template(f"pages/{template}.html", **context)


def version_response(purpose: Purpose, token: str) -> Response:
    """What an open page polls: one small query, and 304 while nothing has changed."""
    with current_site().database.read() as db:
        number = version_of(db, purpose, key_in(purpose, token))
    response = Response(str(number), 404 if number is None else 200, mimetype="text/plain")
    response.set_etag(str(number))
    response.make_conditional(request)
    return response


def _for_table(db: Transaction, seat_view: SeatView) -> dict[str, Any]:
    said = chat.lines(db, seat_view.match_id)
    return {
        "chat": said,
        "unread": chat.unread(said, seat_view.seat, seat_view.last_moved_at),
        "share_url": current_site().links.url(Purpose.WATCH, seat_view.watch_key),
        "review_state": review_state(db, seat_view.match_id) if seat_view.is_all_over else None,
    }


def _devices(db: Transaction, seat_view: SeatView, seat: Seat) -> list[Endpoint]:
    """Those that hear of this seat."""
    if seat.player is None or not seat.player.has_endpoint:
        return []
    keys = (None, seat_view.first_link_key or seat.link_key)
    own = endpoints_of(db, [seat.player_id])
    return [one for one in own if one.kind == EndpointKind.PUSH and one.link_key in keys]


def _for_owner(db: Transaction, seat: Seat, match_id: str) -> dict[str, Any]:
    others = game_lists.other_games(game_lists.waiting_games(db, seat.player_id), seat, match_id)
    return {"note": seat.note, "waiting": [visitor.seat_path(game.link_key) for game in others]}
