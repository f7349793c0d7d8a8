"""Who is asking: their account, language, time zone and network, and the tokens in their URL."""

from datetime import tzinfo
from ipaddress import IPv6Address, ip_address, ip_network

from flask import abort, g, has_request_context, redirect, request, session, url_for
from werkzeug import Response

from chinese_ten.errors import N_
from chinese_ten_service.common import validation
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.i18n import catalogs
from chinese_ten_service.links import Purpose
from chinese_ten_service.players.identity import LocaleHint, signed_in_player
from chinese_ten_service.players.local_time import zone_of
from chinese_ten_service.players.zones import name_to_type
from chinese_ten_service.queries.game_lists import seats_of_guests
from chinese_ten_service.site import current_site
from chinese_ten_service.store.records import Player, Seat

SEATS_REMEMBERED = 40  # A cookie holds 4 kB.


def key_in(purpose: Purpose, token: str) -> str:
    key = current_site().links.key(purpose, token)
    if key is None:
        raise InvalidToken(N_("This link is not one of ours. Part of it may have been cut off."))
    return key


def seat_path(link_key: str, endpoint: str = "table.show") -> str:
    return url_for(endpoint, token=current_site().links.token(Purpose.SEAT, link_key))


def go_to(path: str) -> Response:
    return redirect(path, 303)


def signed_in() -> Player | None:
    if "player" not in g:
        g.player = None  # If the database is down, the error page must not ask again.
        if key := session.get("player"):
            with current_site().database.read() as db:
                g.player = signed_in_player(db, key)
    player: Player | None = g.player
    return player


def require_player() -> Player:
    """The signed-in player. Anyone else is sent to sign in, and then back here."""
    player = signed_in()
    if player is None:
        abort(go_to(url_for("sign_in.ask", next=here())))
    return player


def here() -> str | None:
    """This page's path. After a POST, that is the page whose form it was."""
    path = request.script_root + request.full_path.removesuffix("?")
    return path if request.method == "GET" else g.get("here")


def sign_in(player: Player) -> None:
    session.pop("language", None)
    session["player"], session.permanent = player.session_key, True


def sign_out() -> None:
    """On a shared device a guest's seats stay, as a guest has no other way back to them."""
    if signed_in() and (keys := remembered_seats()):
        with current_site().database.read() as db:
            session["seats"] = seats_of_guests(db, keys)
    else:
        session.pop("seats", None)
    for name in ("player", "practice", "asked", "hosted"):
        session.pop(name, None)


def remembered_seats() -> list[str]:
    """The link keys of the seats that this browser has played, without a sign-in."""
    return list(session.get("seats", ()))


def remember_seat(seat: Seat, first_link_key: str | None = None) -> None:
    """A match is kept by its first deal. An account's own seats must end with its sign-in."""
    account, link_key = signed_in(), first_link_key or seat.link_key
    if account and account.id == seat.player_id:
        return
    if link_key not in (seats := remembered_seats()):
        session["seats"], session.permanent = [*seats, link_key][-SEATS_REMEMBERED:], True


def read_as(player: Player | None) -> None:
    """Show the page in the language and time zone of the player whose link this is."""
    g.reader = player


def language() -> str:
    if not has_request_context():
        return catalogs.ENGLISH
    reader = _reader()
    chosen = session.get("language") or (reader.language if reader else None)
    return catalogs.shipped(chosen) or catalogs.best_match(request.accept_languages.values())


def zone() -> tzinfo:
    return zone_of(_reader())


def browser() -> LocaleHint:
    """What the browser says of itself. A script fills in the time zone of each form."""
    wishes = request.accept_languages.values()
    spoken = catalogs.shipped(session.get("language")) or catalogs.best_match(wishes)
    has_a_wish = "language" in session or bool(request.accept_languages)
    return LocaleHint(
        spoken if has_a_wish else None, validation.time_zone(request.form.get("zone"))
    )


def shown_locale() -> dict[str, str]:
    """What a `LocaleForm` starts with."""
    city = name_to_type(str(zone()), language(), catalogs.LANGUAGES)
    return {"language": language(), "time_zone": city}


def requester() -> Requester:
    return Requester(_client(), current_site().settings)


def local_path(path: str | None) -> str | None:
    """The path, if it can only lead to this site."""
    is_plain = path and path.isascii() and path.isprintable() and len(path) < 300
    return path if path and is_plain and path[0] == "/" and path[1:2] not in ("/", "\\") else None


def _reader() -> Player | None:
    reader: Player | None = g.get("reader")
    return reader or signed_in()


def _client() -> str:
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):  # One household has a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
