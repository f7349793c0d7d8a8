"""Links by mail in place of passwords, and the choice of language."""

from flask import Blueprint, flash, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten_service.accounts import magic_links, preferences
from chinese_ten_service.accounts.magic_links import Action, SignIn
from chinese_ten_service.common import addresses
from chinese_ten_service.i18n.catalogs import shipped
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.links import Purpose
from chinese_ten_service.players.identity import LocaleHint
from chinese_ten_service.site import current_site
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import ContactForm
from chinese_ten_service.web.visitor import go_to, key_in

routes = Blueprint("sign_in", __name__)


def mail_a_link(action: Action, address: str, *, show_address: bool = True) -> str:
    """Send a link that confirms something, and return the page that says so."""
    browser = visitor.browser()._replace(language=visitor.language())
    with current_site().database.write() as db:
        magic_links.issue(db, action, address, browser, visitor.requester())
    return render_template("pages/check_mail.html", action=action, address=show_address and address)


@routes.get("/sign-in")
def ask(error: str | None = None) -> str:
    return render_template("pages/sign_in.html", form=ContactForm(request.form), error=error)


@routes.post("/sign-in")
def send_link() -> ResponseReturnValue:
    try:
        address = addresses.one_address(ContactForm.posted().address.data)
        next_path = visitor.local_path(request.form.get("next"))
        return mail_a_link(SignIn(next_path=next_path), address)
    except USER_ERRORS as error:
        return ask(explain(error)), status_of(error)


@routes.get("/confirm/<token>")
def offer(token: str) -> str:
    with current_site().database.read() as db:
        address, action = magic_links.look_up(db, key_in(Purpose.MAGIC_LINK, token))
    return render_template("pages/confirm.html", address=address, action=action)


@routes.post("/confirm/<token>")
def confirm(token: str) -> ResponseReturnValue:
    key = key_in(Purpose.MAGIC_LINK, token)
    with current_site().database.write() as db:
        player, seat, next_path = magic_links.redeem(
            db, key, visitor.browser(), visitor.requester()
        )
    visitor.sign_in(player)
    if seat:
        return go_to(visitor.seat_path(seat.link_key))
    return go_to(next_path or url_for("my_games.current"))


@routes.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    flash(_("You are signed out."))
    session.pop("player", None)
    session.pop("practice", None)
    return go_to(url_for("home.show"))


@routes.post("/language")
def choose_language() -> ResponseReturnValue:
    language = session["language"] = shipped(request.form.get("language"))
    if player := visitor.signed_in():
        with current_site().database.write() as db:
            preferences.set_locale(db, player.id, LocaleHint(language))
    return go_to(visitor.local_path(request.form.get("next")) or url_for("home.show"))
