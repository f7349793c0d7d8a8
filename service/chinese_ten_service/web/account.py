"""The settings page, and the rarer things that a player does to their account."""

import json
from collections.abc import Callable
from datetime import date

from flask import Blueprint, Response, flash, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import refresh

from chinese_ten.errors import N_
from chinese_ten_service.accounts import absences, export, lifecycle, preferences
from chinese_ten_service.accounts.magic_links import ChangeAddress
from chinese_ten_service.accounts.preferences import MailChoice, Preferences
from chinese_ten_service.common import validation
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.site import current_site
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import whole_number
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.visitor import chosen_locale, go_to, require_player

_MAIL_CHOICES: dict[str, MailChoice] = {"digest": "digest", "none": "none"}

routes = Blueprint("account", __name__, url_prefix="/settings")


@routes.get("")
def show(error: str | None = None) -> str:
    player = require_player()
    with current_site().database.read() as db:
        days_left = absences.away_time_left(db, player, now()).days
    return render_template(
        "pages/settings.html",
        player=player,
        mail=preferences.mail_choice(player),
        zones=sorted(validation.time_zones()),
        days_left=days_left,
        error=error,
    )


@routes.post("")
def save() -> ResponseReturnValue:
    session.pop("language", None)
    return _change(lambda db, me: preferences.save_preferences(db, me, _wanted()))


@routes.post("/away")
def away() -> ResponseReturnValue:
    return _change(lambda db, me: absences.set_away(db, me, _day_of_return()))


@routes.post("/retry-mail")
def retry_mail() -> ResponseReturnValue:
    return _change(preferences.retry_mail)


@routes.post("/address")
def change_address() -> ResponseReturnValue:
    player = require_player()
    try:
        address = validation.address(request.form.get("address", ""))
        return mail_a_link(ChangeAddress(session_key=player.session_key), address)
    except USER_ERRORS as error:
        return show(explain(error)), status_of(error)


@routes.post("/sign-out-everywhere")
def sign_out_everywhere() -> ResponseReturnValue:
    return _leave(lifecycle.sign_out_everywhere, _("You are signed out on every device."))


@routes.get("/data.json")
def download() -> Response:
    player = require_player()
    with current_site().database.read() as db:
        data = export.personal_data(db, player.id)
    text = json.dumps(data, ensure_ascii=False, indent=1, default=lambda moment: moment.isoformat())
    headers = {"Content-Disposition": "attachment; filename=chinese-ten.json"}
    return Response(text, mimetype="application/json", headers=headers)


@routes.get("/delete")
def ask_to_delete() -> str:
    require_player()
    return render_template("pages/delete.html")


@routes.post("/delete")
def delete() -> ResponseReturnValue:
    return _leave(lifecycle.delete_account, _("Your account is deleted."))


def _change(use_case: Callable[[Transaction, str], None]) -> ResponseReturnValue:
    player = require_player()
    try:
        with current_site().database.write() as db:
            use_case(db, player.id)
    except USER_ERRORS as error:
        return show(explain(error)), status_of(error)
    g.pop("player")  # The language may have changed.
    refresh()
    flash(_("Saved."))
    return go_to(url_for("account.show"))


def _leave(use_case: Callable[[Transaction, str], None], farewell: str) -> ResponseReturnValue:
    player = require_player()
    with current_site().database.write() as db:
        use_case(db, player.id)
    session.pop("player")
    session.pop("practice", None)
    flash(farewell)
    return go_to(url_for("home.show"))


def _wanted() -> Preferences:
    form = request.form
    hours = whole_number(form, "quiet_from"), whole_number(form, "quiet_until")
    return Preferences(
        name=form.get("name", ""),
        locale=chosen_locale(),
        quiet_hours=hours if "quiet" in form else None,
        mail=_MAIL_CHOICES.get(form.get("mail", ""), "turn"),
        chooses_flips="chooses_flips" in form,
        plays_last_card="plays_last_card" in form,
        blocks_invitations="blocks_invitations" in form,
    )


def _day_of_return() -> date | None:
    if "back" in request.form:
        return None
    try:
        return date.fromisoformat(request.form.get("until", ""))
    except ValueError:
        raise UserError(N_("Please choose a day after today.")) from None
