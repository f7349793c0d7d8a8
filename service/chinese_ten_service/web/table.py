"""What can be done from a seat's page. Each action is one transaction, and returns there."""

from collections.abc import Callable

from flask import Blueprint, Response, flash, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten.errors import N_
from chinese_ten_service.accounts import lifecycle, preferences
from chinese_ten_service.accounts.magic_links import Action, AddAddress, Rematch, SignIn
from chinese_ten_service.common import addresses
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game import actions, chat, clocks
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.links import Purpose
from chinese_ten_service.lobby.rematch import rematch as play_again
from chinese_ten_service.lobby.rematch import require_a_place
from chinese_ten_service.notifications import policy
from chinese_ten_service.players.identity import note_locale
from chinese_ten_service.queries.seat_view import open_seat
from chinese_ten_service.site import current_site
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Seat
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import LocaleForm, MoreTimeForm, MoveForm
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.table_page import (
    is_guest_at,
    is_signed_in_at,
    render_seat,
    require_owner,
    seat_at,
    version_response,
)
from chinese_ten_service.web.visitor import go_to

# An action may return the path to go to next, in place of its own seat's.
SeatAction = Callable[[Transaction, Seat], str | None]

_LAST_LINE = 2**63 - 1  # The largest id that the database can compare.

routes = Blueprint("table", __name__, url_prefix="/play/<token>")


def action(
    name: str, *, needs_sign_in: bool = False, anchor: str = ""
) -> Callable[[SeatAction], SeatAction]:
    """Route a POST to an action. After a user's error, the page is shown again with its cause."""

    def register(act: SeatAction) -> SeatAction:
        def view(token: str) -> ResponseReturnValue:
            visitor.signed_in()
            try:
                with current_site().database.write() as db:
                    seat_view, seat = seat_at(db, token)
                    if needs_sign_in:
                        require_owner(seat_view, seat)
                    elsewhere = act(db, seat)
            except USER_ERRORS as error:
                return render_seat(token, error=explain(error)), status_of(error)
            if name == "move":  # So that a link with no token, as in a webhook, finds the seat.
                visitor.remember_seat(seat, seat_view.first_link_key)
            return go_to(elsewhere or url_for("table.show", token=token) + anchor)

        routes.add_url_rule(f"/{name}", name, view, methods=["POST"])
        return act

    return register


@routes.get("")
def show(token: str) -> str:
    return render_seat(token)


@routes.get("/version")
def version(token: str) -> Response:
    return version_response(Purpose.SEAT, token)


@routes.get("/chat")
def earlier_chat(token: str) -> str:
    before = min(max(request.args.get("before", _LAST_LINE, type=int), 0), _LAST_LINE)
    with current_site().database.read() as db:
        seat_view = seat_at(db, token)[0]
        said = chat.lines(db, seat_view.match_id, before)
    return render_template("pages/chat.html", seat_view=seat_view, token=token, chat=said)


@routes.get("/resign")
def ask_to_resign(token: str) -> str:
    return render_seat(token, "resign")


@routes.get("/rematch")
def offer_rematch(token: str) -> str:
    return render_seat(token, "rematch")


@routes.get("/mail")
def mail_settings(token: str, error: str | None = None) -> str:
    with current_site().database.read() as db:
        seat_view = seat_at(db, token)[0]
    form = LocaleForm(request.form, data=visitor.shown_locale())
    return render_template(
        "pages/seat_mail.html", seat_view=seat_view, token=token, form=form, error=error
    )


@routes.post("/mail")
def save_mail_settings(token: str) -> ResponseReturnValue:
    with current_site().database.read() as db:
        player_id = seat_at(db, token)[1].player_id
    try:
        with current_site().database.write() as db:
            preferences.set_locale(db, player_id or "", LocaleForm.posted().locale())
    except USER_ERRORS as error:
        return mail_settings(token, explain(error)), status_of(error)
    session.pop("language", None)
    return go_to(url_for("table.show", token=token))


@routes.post("/sign-in")
def sign_in(token: str) -> ResponseReturnValue:
    with current_site().database.read() as db:
        seat_view, seat = seat_at(db, token)
    if seat.player is None or seat.player.address is None:
        return go_to(url_for("sign_in.ask"))
    wanted: Action = SignIn(next_path=url_for("my_games.find", game_id=seat.game_id))
    if "rematch" in request.form and seat_view.is_all_over:
        wanted = Rematch(link_key=seat.link_key)
        with current_site().database.read() as db:
            require_a_place(db, seat.link_key)
    return mail_a_link(wanted, seat.player.address, show_address=False)


@routes.post("/address")
def add_address(token: str) -> ResponseReturnValue:
    with current_site().database.read() as db:
        seat_view, seat = seat_at(db, token)
    try:
        if not is_guest_at(seat_view, seat):
            raise Conflict(N_("This seat has an address already."))
        address = addresses.one_address(request.form.get("address", ""))
        return mail_a_link(AddAddress(link_key=seat.link_key), address)
    except USER_ERRORS as error:
        return render_seat(token, error=explain(error)), status_of(error)


@action("move")
def move(db: Transaction, seat: Seat) -> None:
    form = MoveForm.posted()
    actions.play(db, seat.link_key, form.seq.data, form.move.data)
    if seat.player:
        note_locale(db, seat.player, visitor.browser())


@action("next")
def queue_move(db: Transaction, seat: Seat) -> None:
    form = MoveForm.posted()
    actions.queue(db, seat.link_key, form.seq.data, form.move.data)


@action("no-next")
def unqueue_move(db: Transaction, seat: Seat) -> None:
    actions.unqueue(db, seat.link_key)


@action("resign")
def resign(db: Transaction, seat: Seat) -> str | None:
    after = actions.resign(db, seat.link_key)
    if after.link_key == seat.link_key:
        return None
    if is_signed_in_at(seat) or (seat.player and seat.player.address is None):
        return _go_to_new_link(db, after)
    flash(_("You have resigned. The computer plays on in your seat, and we will mail the result."))
    return url_for("home.show")


@action("take-back")
def take_seat_back(db: Transaction, seat: Seat) -> None:
    actions.take_seat_back(db, seat.link_key)


@action("nudge")
def nudge(db: Transaction, seat: Seat) -> None:
    late = clocks.nudge(db, seat.link_key)
    unsent = _("They do not get nudges by mail. You could try the chat, or reach them another way.")
    flash(_("Nudge sent.") if policy.sends_nudges(db, late) else unsent)


@action("more-time")
def give_time(db: Transaction, seat: Seat) -> None:
    clocks.give_time(db, seat.link_key, MoreTimeForm.posted().deadline.data)
    flash(_("You gave them more time."))


@action("chat", anchor="#chat")
def say(db: Transaction, seat: Seat) -> None:
    chat.say(db, seat.link_key, request.form.get("text", ""), request.form.get("after", type=int))


@action("note", needs_sign_in=True)
def keep_note(db: Transaction, seat: Seat) -> None:
    chat.keep_note(db, seat.link_key, request.form.get("note", ""))
    flash(_("Saved."))


@action("rematch")
def rematch(db: Transaction, seat: Seat) -> str:
    seat_view = open_seat(db, seat.link_key)[0]
    if not seat_view.practice:  # A game against the computer mails nobody.
        require_owner(seat_view, seat)
    return _go_to_new_link(db, play_again(db, seat.link_key, visitor.requester()))


@action("new-link", needs_sign_in=True)
def replace_link(db: Transaction, seat: Seat) -> str:
    seat = lifecycle.replace_link(db, seat.link_key)
    flash(_("Links in earlier mail about this game no longer work."))
    return _go_to_new_link(db, seat)


@action("new-share-link", anchor="?share#share")
def replace_share_link(db: Transaction, seat: Seat) -> None:
    actions.replace_share_link(db, seat.link_key)
    flash(_("The old share link no longer works, for any player of this game."))


def _go_to_new_link(db: Transaction, seat: Seat) -> str:
    visitor.remember_seat(seat, open_seat(db, seat.link_key)[0].first_link_key)
    return visitor.seat_path(seat.link_key)
