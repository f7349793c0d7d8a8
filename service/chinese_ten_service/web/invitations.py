"""Getting to a seat: an invitation by mail, or the link that a host pastes into a group chat."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from chinese_ten_service.accounts.magic_links import JoinGame
from chinese_ten_service.common import addresses, validation
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.links import Purpose
from chinese_ten_service.lobby import invitations
from chinese_ten_service.queries.seat_view import open_invitation
from chinese_ten_service.site import current_site
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import ContactForm
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.visitor import go_to, key_in

routes = Blueprint("invitations", __name__)


@routes.get("/invitation/<token>")
def show(token: str, error: str | None = None) -> str:
    with current_site().database.read() as db:
        seat_view, seat = open_invitation(db, key_in(Purpose.INVITATION, token))
    visitor.read_as(seat.player)
    invitations.require_open(seat, seat_view.may_accept)
    form = ContactForm(request.form, name=invitations.suggested_name(seat))
    return render_template("pages/invitation.html", seat_view=seat_view, form=form, error=error)


@routes.post("/invitation/<token>")
def answer(token: str) -> ResponseReturnValue:
    key = key_in(Purpose.INVITATION, token)
    try:
        return _decline(key) if "decline" in request.form else _accept(key)
    except USER_ERRORS as error:
        return show(token, explain(error)), status_of(error)


@routes.get("/join/<token>")
def offer_seat(token: str, error: str | None = None) -> str:
    with current_site().database.read() as db:
        seat_view = invitations.open_group_link(db, key_in(Purpose.JOIN, token))
    form = ContactForm(request.form, obj=visitor.signed_in())
    return render_template("pages/join.html", seat_view=seat_view, form=form, error=error)


@routes.post("/join/<token>")
def join(token: str) -> ResponseReturnValue:
    try:
        return _join(key_in(Purpose.JOIN, token))
    except USER_ERRORS as error:
        return offer_seat(token, explain(error)), status_of(error)


def _accept(key: str) -> ResponseReturnValue:
    account = visitor.signed_in()
    with current_site().database.write() as db:
        seat = invitations.accept(db, key, ContactForm.posted().name.data, visitor.browser())
        is_newcomer = invitations.has_no_other_game(db, seat)
    visitor.read_as(seat.player)
    # An invitation may have been forwarded, so it never opens an account that has more in it.
    if seat.player and (is_newcomer or (account and account.id == seat.player_id)):
        visitor.sign_in(seat.player)
        return go_to(visitor.seat_path(seat.link_key))
    return render_template("pages/answered.html", accepted=True)


def _decline(key: str) -> str:
    with current_site().database.write() as db:
        seat = invitations.decline(db, key)
    visitor.read_as(seat.player)
    return render_template("pages/answered.html", accepted=False)


def _join(key: str) -> ResponseReturnValue:
    name, player = validation.name(ContactForm.posted().name.data), visitor.signed_in()
    if player is None:
        address = addresses.one_address(ContactForm.posted().address.data)
        with current_site().database.read() as db:
            invitations.open_group_link(db, key)
        return mail_a_link(JoinGame(name=name, join_key=key), address)
    with current_site().database.write() as db:
        seat = invitations.join(db, key, player.id, name)
    return go_to(visitor.seat_path(seat.link_key))
