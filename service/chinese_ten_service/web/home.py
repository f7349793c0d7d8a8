"""The home page, which starts games, and the rules."""

from flask import Blueprint, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from chinese_ten import Game
from chinese_ten_service.accounts.magic_links import HostGame
from chinese_ten_service.common import validation
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.lobby import create
from chinese_ten_service.lobby.options import DEFAULT_TURN_SECONDS
from chinese_ten_service.site import current_site
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.web import forms, visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.visitor import go_to

routes = Blueprint("home", __name__)


@routes.get("/")
def show(error: str | None = None) -> str:
    return render_template(
        "pages/home.html",
        error=error,
        turn_times=forms.turn_time_choices(),
        default_turn=DEFAULT_TURN_SECONDS,
        practice=session.get("practice"),
    )


@routes.get("/rules")
def rules() -> str:
    return render_template("pages/rules.html", scoring=Game(players=4).scoring)


@routes.post("/games")
def new_game() -> ResponseReturnValue:
    try:
        return _create()
    except USER_ERRORS as error:
        return show(explain(error)), status_of(error)


@routes.post("/practice")
def practice() -> ResponseReturnValue:
    plan, player = forms.read_practice_plan(request.form), visitor.signed_in()
    with current_site().database.write() as db:
        seat = create.start_practice(db, player, plan, visitor.browser(), visitor.requester())
    session["practice"] = visitor.seat_path(seat.link_key)
    return go_to(session["practice"])


def _create() -> ResponseReturnValue:
    form, host = request.form, visitor.signed_in()
    name = validation.name(form.get("name", ""))
    address = (host and host.address) or validation.address(form.get("address", ""))
    plan = forms.read_plan(form)
    create.check_options(plan, address, current_site().settings)
    once = form.get("once", "")[:40] or new_key()
    if host is None:
        return mail_a_link(HostGame(name=name, plan=plan, once=once), address)
    with current_site().database.write() as db:
        if create.is_repeat(db, once, plan):
            return go_to(url_for("my_games.current"))
        seat = create.host_game(db, host.id, name, plan, visitor.requester())
    return go_to(visitor.seat_path(seat.link_key))
