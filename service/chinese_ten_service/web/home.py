"""The home page, which starts games, and the rules."""

from datetime import timedelta
from hashlib import sha256

from flask import Blueprint, flash, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten import Game
from chinese_ten_service.accounts.magic_links import HostGame
from chinese_ten_service.common import addresses, validation
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.lobby import create
from chinese_ten_service.site import current_site
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import HostForm, PracticeForm
from chinese_ten_service.web.my_games import path_to_game
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.visitor import go_to

SAME_FORM_WITHIN = timedelta(minutes=30)

routes = Blueprint("home", __name__)


@routes.get("/")
def show(error: str | None = None) -> str:
    account, g.here = visitor.signed_in(), url_for("home.show")
    forms = {"form": HostForm(request.form or None, obj=account), "practice_form": PracticeForm()}
    return render_template(
        "pages/home.html", error=error, practice=session.get("practice"), **forms
    )


@routes.get("/rules")
def rules() -> str:
    return render_template("pages/rules.html", scoring=Game(players=4).scoring)


@routes.post("/games")
def new_game() -> ResponseReturnValue:
    try:
        return _host()
    except USER_ERRORS as error:
        return show(explain(error)), status_of(error)


@routes.post("/practice")
def practice() -> ResponseReturnValue:
    options, player = PracticeForm.posted().options(), visitor.signed_in()
    with current_site().database.write() as db:
        seat = create.start_practice(db, player, options, visitor.browser(), visitor.requester())
    visitor.remember_seat(seat)
    session["practice"] = visitor.seat_path(seat.link_key)
    return go_to(session["practice"])


def _host() -> ResponseReturnValue:
    form, host = HostForm.posted(), visitor.signed_in()
    name = validation.name(form.name.data)
    address = (host and host.address) or addresses.one_address(form.address.data)
    options = form.options(address)
    create.check_options(options, address, current_site().settings)
    once = _key_of(form)
    if host is None:
        return mail_a_link(HostGame(name=name, plan=options, once=once), address)
    with current_site().database.write() as db:
        if create.is_repeat(db, once, options):
            flash(_("You have just started this game. To start a second, give it another title."))
            return go_to(url_for("my_games.current"))
        game_id = create.host_game(db, host.id, name, options, visitor.requester())
    return go_to(path_to_game(game_id))


def _key_of(form: HostForm) -> str:
    """Going Back loads the form with a new key, and the browser fills the old entries in."""
    if not form.once.data:
        return new_key()
    entries = sha256(repr(form.data | {"once": None}).encode(errors="replace")).hexdigest()[:16]
    last_entries, once, at = session.get("hosted", (None, None, None))
    if entries != last_entries or now() - at > SAME_FORM_WITHIN:
        session["hosted"] = (entries, once := form.once.data[:40], now())
    return str(once)
