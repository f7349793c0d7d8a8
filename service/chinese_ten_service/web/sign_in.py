"""Links by mail in place of passwords, and the choice of language."""

from flask import Blueprint, flash, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten.errors import N_
from chinese_ten_service.accounts import magic_links, preferences
from chinese_ten_service.accounts.magic_links import Action, Redeemed, SignIn, Used
from chinese_ten_service.common import addresses, rate_limits
from chinese_ten_service.common.errors import InvalidToken, RateLimited, UserError
from chinese_ten_service.i18n.catalogs import shipped
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.links import CODE_LENGTH, Purpose
from chinese_ten_service.players.identity import LocaleHint
from chinese_ten_service.site import current_site
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import ContactForm
from chinese_ten_service.web.my_games import path_to_game
from chinese_ten_service.web.visitor import go_to, key_in

CODES_REMEMBERED = 3

routes = Blueprint("sign_in", __name__)


def mail_a_link(action: Action, address: str, *, show_address: bool = True) -> str:
    """Send a link that confirms something, and return the page that says so."""
    browser = visitor.browser()._replace(language=visitor.language())
    with current_site().database.write() as db:
        key = magic_links.issue(db, action, address, browser, visitor.requester())
    session["asked"] = [*session.get("asked", ()), key][-CODES_REMEMBERED:]
    return ask_for_code(purpose=action.purpose, address=show_address and address)


@routes.get("/code")
def ask_for_code(**context: object) -> str:
    g.here = url_for("sign_in.ask_for_code")
    return render_template("pages/check_mail.html", **context)


@routes.post("/code")
def take_code() -> ResponseReturnValue:
    try:
        key = _link_of(request.form.get("code", ""))
        with current_site().database.write() as db:
            done = magic_links.redeem_code(db, key, visitor.browser(), visitor.requester())
    except USER_ERRORS as error:
        return ask_for_code(error=explain(error)), status_of(error)
    return _go_on(done)


@routes.get("/sign-in")
def ask(error: str | None = None) -> str:
    g.here = url_for("sign_in.ask")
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
def offer(token: str) -> ResponseReturnValue:
    key, account = key_in(Purpose.MAGIC_LINK, token), visitor.signed_in()
    with current_site().database.read() as db:
        if (used := magic_links.earlier_use(db, key)) is None:
            address, action = magic_links.look_up(db, key)
            return render_template("pages/confirm.html", address=address, action=action)
    if account and account.address == used.address:
        return go_to(_path_after(used))
    return render_template("pages/link_used.html", used=used, next_path=_path_after(used))


@routes.post("/confirm/<token>")
def confirm(token: str) -> ResponseReturnValue:
    key = key_in(Purpose.MAGIC_LINK, token)
    try:
        with current_site().database.write() as db:
            done = magic_links.redeem(db, key, visitor.browser(), visitor.requester())
    except InvalidToken:
        with current_site().database.read() as db:
            if magic_links.earlier_use(db, key) is None:
                raise
        return go_to(url_for("sign_in.offer", token=token))
    return _go_on(done)


@routes.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    flash(_("You are signed out."))
    visitor.sign_out()
    return go_to(visitor.local_path(request.form.get("next")) or url_for("home.show"))


@routes.post("/language")
def choose_language() -> ResponseReturnValue:
    language = session["language"] = shipped(request.form.get("language"))
    if player := visitor.signed_in():
        with current_site().database.write() as db:
            preferences.set_locale(db, player.id, LocaleHint(language))
    return go_to(visitor.local_path(request.form.get("next")) or url_for("home.show"))


def _link_of(typed: str) -> str:
    """The key of the link that this browser asked for, and whose code this is."""
    digits = "".join(str(int(char)) for char in typed[:100] if char.isdecimal())
    if not (asked := session.get("asked")):
        raise UserError(N_("A code works only in the browser that asked for it. Please ask again."))
    if len(digits) != CODE_LENGTH:
        raise UserError(N_("The code has 8 digits."))
    with current_site().database.write() as db:
        keys = magic_links.count_try(db, asked)
    for key in keys:
        if current_site().links.is_code(key, digits):
            return key
    if asked[-1] not in keys:
        raise RateLimited(rate_limits.TRIES_PER_CODE.message)
    raise UserError(N_("That is not the code in the mail."))


def _go_on(done: Redeemed) -> ResponseReturnValue:
    visitor.sign_in(done.player)
    g.player = done.player
    return go_to(path_to_game(done.game_id) if done.game_id else _path_after(done))


def _path_after(done: Redeemed | Used) -> str:
    if done.game_id:
        return url_for("my_games.find", game_id=done.game_id)
    return done.next_path or url_for("my_games.current")
