"""What can be done from a seat's page. Each action locks the game, acts, and returns there."""

from collections.abc import Callable

from flask import Blueprint, Response, flash, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten.errors import N_
from chinese_ten_service.accounts import lifecycle, preferences
from chinese_ten_service.accounts.magic_links import Action
from chinese_ten_service.common import validation
from chinese_ten_service.common.errors import NotAllowed
from chinese_ten_service.game import actions, chat, clocks
from chinese_ten_service.game.repository import Finder, Opening, version_of
from chinese_ten_service.game.table import Table
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.links import Purpose
from chinese_ten_service.lobby import create, invitations
from chinese_ten_service.players.identity import fill_gaps
from chinese_ten_service.store.models import Seat
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import whole_number
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.table_page import is_signed_in_at, render_seat, seat_at
from chinese_ten_service.web.visitor import go_to, key_in, site

# An action may return the path to go to next, in place of its own seat's.
SeatAction = Callable[[Table, Seat], str | None]

routes = Blueprint("table", __name__, url_prefix="/play/<token>")


def action(
    name: str, *, needs: str = "link", anchor: str = "", how: Opening = Finder.lock
) -> Callable[[SeatAction], SeatAction]:
    """Route a POST to an action. It `needs` the seat's link, its player signed in, or the host."""

    def register(act: SeatAction) -> SeatAction:
        def view(token: str) -> ResponseReturnValue:
            visitor.signed_in()
            try:
                with site().database.write() as db:
                    table, seat = seat_at(db, token, how)
                    _authorise(table, seat, needs)
                    elsewhere = act(table, seat)
            except USER_ERRORS as error:
                return render_seat(token, error=explain(error)), status_of(error)
            return go_to(elsewhere or url_for("table.show", token=token) + anchor)

        routes.add_url_rule(f"/{name}", name, view, methods=["POST"])
        return act

    return register


def _authorise(table: Table, seat: Seat, needs: str) -> None:
    if needs != "link" and not is_signed_in_at(seat):
        raise NotAllowed(N_("Please sign in first: a game’s link alone cannot do that."))
    if needs == "host":
        invitations.require_host(table, seat)


@routes.get("")
def show(token: str) -> str:
    return render_seat(token)


@routes.get("/version")
def version(token: str) -> Response:
    """What an open page polls: one small query, and 304 while nothing has changed."""
    with site().database.read() as db:
        number = version_of(db, key_in(Purpose.SEAT, token))
    response = Response(str(number), 404 if number is None else 200, mimetype="text/plain")
    response.set_etag(str(number))
    response.make_conditional(request)
    return response


@routes.get("/resign")
def ask_to_resign(token: str) -> str:
    return render_seat(token, "resign")


@routes.get("/rematch")
def offer_rematch(token: str) -> str:
    return render_seat(token, "rematch")


@routes.get("/mail")
def mail_settings(token: str) -> str:
    return render_seat(token, "seat_mail", zones=sorted(validation.time_zones()))


@routes.post("/mail")
def save_mail_settings(token: str) -> ResponseReturnValue:
    place = visitor.chosen_locale()
    with site().database.read() as db:
        player_id = seat_at(db, token)[1].player_id
    with site().database.write() as db:
        preferences.set_locale(db, player_id or "", place)
    session.pop("language", None)
    return go_to(url_for("table.show", token=token))


@routes.post("/sign-in")
def sign_in(token: str) -> ResponseReturnValue:
    with site().database.read() as db:
        table, seat = seat_at(db, token)
    if seat.player is None or seat.player.address is None:
        return go_to(url_for("sign_in.ask"))
    back = url_for("my_games.find", game_id=table.row.id)
    return mail_a_link(Action.SIGN_IN, seat.player.address, show_address=False, next_path=back)


@action("move", how=Finder.lock_snapshot)
def move(table: Table, seat: Seat) -> None:
    actions.play(table, seat, whole_number(request.form, "seq", -1), request.form.get("move", ""))
    if seat.player:
        fill_gaps(seat.player, visitor.browser())


@action("resign")
def resign(table: Table, seat: Seat) -> str | None:
    link_key = seat.link_key
    actions.resign(table, seat)
    if seat.link_key == link_key:
        return None
    if is_signed_in_at(seat):
        return visitor.seat_path(seat.link_key)
    flash(_("You have resigned. The computer plays on in your seat, and we will mail the result."))
    return url_for("home.show")


action("take-back")(actions.take_seat_back)


@action("nudge")
def nudge(table: Table, seat: Seat) -> None:
    clocks.nudge(table, seat)
    flash(_("Nudge sent."))


@action("more-time")
def give_time(table: Table, seat: Seat) -> None:
    clocks.give_time(table, seat, whole_number(request.form, "deadline"))
    flash(_("You gave them more time."))


@action("chat", anchor="#chat")
def say(table: Table, seat: Seat) -> None:
    chat.say(table, seat, request.form.get("text", ""))


@action("note", needs="account")
def keep_note(table: Table, seat: Seat) -> None:
    chat.keep_note(seat, request.form.get("note", ""))
    flash(_("Saved."))


@action("rematch")
def rematch(table: Table, seat: Seat) -> str:
    if not table.row.practice:  # Another game against the computer mails nobody.
        _authorise(table, seat, "account")
    return visitor.seat_path(create.rematch(table, seat, visitor.requester()).link_key)


@action("new-link", needs="account")
def replace_link(table: Table, seat: Seat) -> str:
    lifecycle.replace_link(table, seat)
    flash(_("Links in earlier mail about this game no longer work."))
    return visitor.seat_path(seat.link_key)


@action("title", needs="host")
def rename(table: Table, seat: Seat) -> None:
    invitations.rename(table, request.form.get("title", ""))


@action("invite", needs="host")
def invite(table: Table, seat: Seat) -> None:
    form = request.form
    invitations.readdress(table, form.get("seat", ""), form.get("address", ""), visitor.requester())
    flash(_("The invitation is on its way."))


@action("start", needs="host")
def start(table: Table, seat: Seat) -> None:
    invitations.start_with_those_who_came(table)


@action("cancel", needs="host")
def cancel(table: Table, seat: Seat) -> None:
    invitations.call_off(table, "cancelled")
