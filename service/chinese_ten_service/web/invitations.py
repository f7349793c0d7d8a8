"""Getting to a seat: by an invitation, a group link, or a link that claims one seat.

Opened again, each leads to the visitor's seat, or says what became of the game.
"""

from flask import Blueprint, flash, g, render_template, request, session
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from werkzeug import Response

from chinese_ten import GameError
from chinese_ten.errors import N_
from chinese_ten_service.accounts.magic_links import JoinGame
from chinese_ten_service.common import addresses, validation
from chinese_ten_service.common.errors import InvalidToken, UserError
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.links import Purpose
from chinese_ten_service.lobby import claims, invitations
from chinese_ten_service.queries.seat_view import SeatView, open_invitation
from chinese_ten_service.site import current_site
from chinese_ten_service.store.models import SeatState
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import ContactForm
from chinese_ten_service.web.my_games import path_to_own_seat
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.visitor import go_to, key_in

routes = Blueprint("invitations", __name__)


@routes.before_request
def _note_the_page() -> None:
    visitor.signed_in()  # First, so that a request never holds two connections.
    g.here = request.script_root + request.path


@routes.get("/invitation/<token>")
def show(token: str, error: str | None = None) -> ResponseReturnValue:
    key = key_in(Purpose.INVITATION, token)
    try:
        with current_site().database.read() as db:
            seat_view, seat = open_invitation(db, key)
    except InvalidToken as gone:
        return render_template("pages/answered.html", message=explain(gone)), 404
    visitor.read_as(seat.player)
    if seat_view.may_accept or seat_view.may_reconsider:
        form = ContactForm(request.form, name=invitations.suggested_name(seat))
        return render_template("pages/invitation.html", seat_view=seat_view, form=form, error=error)
    if seat.state == SeatState.ACCEPTED:
        return _own_seat(seat_view) or _answered(seat_view, error, is_in=True)
    return _answered(seat_view, None, _("This invitation has lapsed, or its game was cancelled."))


@routes.post("/invitation/<token>")
def answer(token: str) -> ResponseReturnValue:
    key = key_in(Purpose.INVITATION, token)
    try:
        return _decline(key) if "decline" in request.form else _accept(key)
    except USER_ERRORS as error:
        return _with_status(show(token, explain(error)), error)


@routes.get("/join/<token>")
def offer_seat(token: str, error: str | None = None) -> ResponseReturnValue:
    with current_site().database.read() as db:
        seat_view, is_free = invitations.open_group_link(db, key_in(Purpose.JOIN, token))
    if not is_free:
        message = _("This game has no free seat any more.")
        return _own_seat(seat_view) or _answered(seat_view, None, message)
    form = ContactForm(request.form, obj=visitor.signed_in())
    own_path = path_to_own_seat(seat_view.match_id)
    return render_template(
        "pages/join.html", seat_view=seat_view, form=form, error=error, own_path=own_path
    )


@routes.post("/join/<token>")
def join(token: str) -> ResponseReturnValue:
    try:
        return _join(key_in(Purpose.JOIN, token))
    except USER_ERRORS as error:
        return _with_status(offer_seat(token, explain(error)), error)


@routes.get("/claim/<token>")
def offer_claim(token: str, error: str | None = None) -> ResponseReturnValue:
    key = key_in(Purpose.CLAIM, token)
    try:
        with current_site().database.read() as db:
            seat_view, person = claims.open_claim(db, key)
    except InvalidToken as gone:
        return render_template("pages/answered.html", message=explain(gone)), 404
    if not person.is_on_offer:
        message = _("This link has been used, or its offer has ended.")
        return _own_seat(seat_view) or _answered(seat_view, None, message, is_claim=True)
    form = ContactForm(request.form, name=person.name)
    return render_template(
        "pages/join.html",
        seat_view=seat_view,
        form=form,
        error=error,
        claimed=person,
        own_path=path_to_own_seat(seat_view.match_id),
    )


@routes.post("/claim/<token>")
def claim(token: str) -> ResponseReturnValue:
    key, name = key_in(Purpose.CLAIM, token), ContactForm.posted().name.data
    claimant = claims.Claimant(
        visitor.signed_in(),
        visitor.browser(),
        visitor.remembered_seats(),
        session.get("offered", ()),
    )
    try:
        with current_site().database.write() as db:
            seat = claims.claim(db, key, name, claimant)
    except USER_ERRORS as error:
        return _with_status(offer_claim(token, explain(error)), error)
    visitor.remember_seat(seat)
    return go_to(visitor.seat_path(seat.link_key))


def _accept(key: str) -> ResponseReturnValue:
    account = visitor.signed_in()
    with current_site().database.write() as db:
        seat = invitations.accept(db, key, ContactForm.posted().name.data, visitor.browser())
        is_newcomer, seat_view = (
            invitations.has_no_other_game(db, seat),
            open_invitation(db, key)[0],
        )
    visitor.read_as(seat.player)
    # It may have been forwarded, so it signs nobody in. A known player gets the seat by mail.
    if not (is_newcomer or (account and account.id == seat.player_id)):
        return _answered(seat_view, None, is_in=True)
    if seat_view.view:
        flash(_("The cards are dealt"))
    visitor.remember_seat(seat)
    return go_to(visitor.seat_path(seat.link_key))


def _decline(key: str) -> ResponseReturnValue:
    with current_site().database.write() as db:
        invitations.decline(db, key)
    return go_to(g.here)


def _join(key: str) -> ResponseReturnValue:
    name, player = validation.name(ContactForm.posted().name.data), visitor.signed_in()
    if player is None:
        address = addresses.one_address(ContactForm.posted().address.data)
        with current_site().database.read() as db:
            if not invitations.open_group_link(db, key)[1]:
                raise InvalidToken(N_("This game has no free seat any more."))
        return mail_a_link(JoinGame(name=name, join_key=key), address)
    with current_site().database.write() as db:
        seat = invitations.join(db, key, player.id, name)
    return go_to(visitor.seat_path(seat.link_key))


def _own_seat(seat_view: SeatView) -> Response | None:
    path = path_to_own_seat(seat_view.match_id)
    return go_to(path) if path and "/play/" in path else None


def _answered(seat_view: SeatView, error: str | None, message: str = "", **context: bool) -> str:
    return render_template(
        "pages/answered.html", game=seat_view, error=error, message=message, **context
    )


def _with_status(page: ResponseReturnValue, error: UserError | GameError) -> ResponseReturnValue:
    return (page, status_of(error)) if isinstance(page, str) else page
