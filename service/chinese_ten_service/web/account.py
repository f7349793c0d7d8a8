"""The settings page, and the rarer things that a player does to their account."""

import json
from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, flash, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import refresh

from chinese_ten.errors import N_
from chinese_ten_service.accounts import absences, channels, export, lifecycle, preferences
from chinese_ten_service.accounts.magic_links import ChangeAddress
from chinese_ten_service.common import addresses
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.players import endpoints
from chinese_ten_service.site import current_site
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import EndpointKind
from chinese_ten_service.store.records import Player
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import AwayForm, ContactForm, SettingsForm
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.visitor import go_to, require_player

routes = Blueprint("account", __name__, url_prefix="/settings")


@routes.get("")
def show(error: str | None = None) -> str:
    player, g.here = require_player(), url_for("account.show")
    with current_site().database.read() as db:
        days_left = max(absences.away_time_left(db, player, now()).days, 0)
        own = endpoints.endpoints_of(db, [player.id])
    return render_template(
        "pages/settings.html",
        player=player,
        form=_settings_form(player),
        away_form=AwayForm(request.form),
        address_form=ContactForm(request.form),
        days_left=days_left,
        devices=[one for one in own if one.kind == EndpointKind.PUSH],
        webhook=next((one for one in own if one.kind == EndpointKind.WEBHOOK), None),
        error=error,
    )


@routes.post("")
def save() -> ResponseReturnValue:
    session.pop("language", None)
    return _change(
        lambda db, me: preferences.save_preferences(db, me, SettingsForm.posted().preferences())
    )


@routes.post("/away")
def away() -> ResponseReturnValue:
    return _change(lambda db, me: absences.set_away(db, me, AwayForm(request.form).day()))


@routes.post("/retry-mail")
def retry_mail() -> ResponseReturnValue:
    return _change(preferences.retry_mail)


@routes.post("/webhook")
def set_webhook() -> ResponseReturnValue:
    require_player()
    try:
        url = channels.checked_url(request.form.get("url", ""), current_site().settings)
    except USER_ERRORS as error:
        return show(explain(error)), status_of(error)
    return _change(lambda db, me: channels.set_webhook(db, me, url))


@routes.post("/test-webhook")
def test_webhook() -> ResponseReturnValue:
    return _change(
        lambda db, me: endpoints.request_test(db, me, channels.webhook_of(db, me)),
        N_("A test is on its way. If nothing arrives, reload this page to see why."),
    )


@routes.post("/remove-device")
def remove_device() -> ResponseReturnValue:
    return _change(lambda db, me: channels.remove(db, me, request.form.get("device", "")))


@routes.post("/address")
def change_address() -> ResponseReturnValue:
    player = require_player()
    try:
        address = addresses.one_address(ContactForm.posted().address.data)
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
    return _leave(
        partial(lifecycle.delete_account, settings=current_site().settings),
        _("Your account is deleted."),
    )


def _change(use_case: Callable[[Transaction, str], None], done: str = "") -> ResponseReturnValue:
    player = require_player()
    try:
        with current_site().database.write() as db:
            use_case(db, player.id)
    except USER_ERRORS as error:
        return show(explain(error)), status_of(error)
    g.pop("player")  # The language may have changed.
    refresh()
    flash(_(done) if done else _("Saved."))
    return go_to(url_for("account.show"))


def _leave(use_case: Callable[[Transaction, str], None], farewell: str) -> ResponseReturnValue:
    player = require_player()
    with current_site().database.write() as db:
        use_case(db, player.id)
    visitor.sign_out()
    flash(farewell)
    return go_to(url_for("home.show"))


def _settings_form(player: Player) -> SettingsForm:
    """After an error it shows what was sent, and otherwise what is saved."""
    if request.endpoint == "account.save":
        return SettingsForm(request.form)
    is_quiet = player.quiet_from is not None
    hours = {} if is_quiet else {"quiet_from": 22, "quiet_until": 7}
    saved = player._asdict() | visitor.shown_locale() | hours
    return SettingsForm(data=saved, quiet=is_quiet, mail=preferences.mail_choice(player))
