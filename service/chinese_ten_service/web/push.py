"""Installing the site on a phone, and subscribing a browser to Web Push."""

from flask import Blueprint, Response, flash, jsonify, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten.errors import N_
from chinese_ten_service.accounts import channels
from chinese_ten_service.channels.push_key import public_push_key
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.site import current_site
from chinese_ten_service.web import assets, visitor
from chinese_ten_service.web.table_page import is_guest_at, is_signed_in_at, seat_at
from chinese_ten_service.web.visitor import go_to, require_player

routes = Blueprint("push", __name__)


@routes.get("/manifest.webmanifest")
@routes.get("/play/<token>/manifest.webmanifest")
def manifest(token: str | None = None) -> Response:
    """An installed site may not share the browser's cookies, so a guest's opens at their seat."""
    start = url_for("table.show", token=token) if token else url_for("my_games.current")
    icons = [
        {
            "src": assets.asset(f"icon-{n}.png"),
            "sizes": f"{n}x{n}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for n in (192, 512)
    ]
    response = jsonify(
        name=_("Chinese Ten"),
        start_url=start,
        scope=url_for("home.show"),
        display="standalone",
        background_color="#f6f2e8",
        theme_color="#17573c",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@routes.get("/service-worker.js")
def service_worker() -> Response:
    """It stands at the root, as a worker reaches no higher than its own address."""
    return assets.file("service-worker.js", max_age=0)


@routes.get("/push-key")
def key() -> Response:
    return Response(public_push_key(current_site().database), mimetype="text/plain")


@routes.post("/settings/push")
@routes.post("/play/<token>/push")
def subscribe(token: str | None = None) -> ResponseReturnValue:
    player_id, link_key = _subscriber(token)
    url, public_key, auth = (request.form.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    if "stop" in request.form:
        with current_site().database.write() as db:
            channels.unsubscribe(db, player_id, url)
        flash(_("This device is no longer told."))
    else:
        device = channels.Subscription(
            channels.checked_url(url, current_site().settings), public_key, auth
        )
        with current_site().database.write() as db:
            channels.subscribe(db, player_id, device, link_key)
        flash(_("We will tell you on this device when it is your turn."))
    return go_to(url_for("table.show", token=token) if token else url_for("account.show"))


def _subscriber(token: str | None) -> tuple[str, str | None]:
    """The player, and the one seat to hear of if they have shown only that seat's link."""
    if token is None:
        return require_player().id, None
    visitor.signed_in()
    with current_site().database.read() as db:
        seat_view, seat = seat_at(db, token)
    if seat_view.practice:
        raise Conflict(N_("A game against the computer sends no notices."))
    is_owner = is_signed_in_at(seat) or is_guest_at(seat_view, seat)
    return seat.player_id or "", None if is_owner else seat_view.first_link_key or seat.link_key
