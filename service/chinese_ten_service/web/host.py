"""The host's tools. Each has an address under the host's seat, and one under the game's id."""

from collections.abc import Callable

from flask import Blueprint, flash, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten_service.accounts.channels import checked_url
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.lobby import host, interventions
from chinese_ten_service.lobby.host import Host
from chinese_ten_service.players.deliverability import takes_invitations
from chinese_ten_service.site import current_site
from chinese_ten_service.web import visitor
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import AwayForm, SuggestedLocaleForm
from chinese_ten_service.web.table_page import render_seat, require_owner, seat_at
from chinese_ten_service.web.visitor import go_to, require_player

OFFERS_REMEMBERED = 20
Tool = Callable[[Host], None]

routes = Blueprint("host", __name__)


@routes.get("/play/<token>/host")
@routes.get("/games/<game_id>/host")
def show(token: str | None = None, game_id: str | None = None, error: str | None = None) -> str:
    who, g.here = _host_at(token, game_id), url_for("host.show", token=token, game_id=game_id)
    with current_site().database.read() as db:
        hosted = host.host_view(db, who)
    place = {"token": token, "game_id": game_id}
    forms = {"pause_form": AwayForm(request.form), "locale_form": SuggestedLocaleForm()}
    return render_template(
        "pages/host.html", hosted=hosted, seat_view=hosted.seat_view, error=error, **place, **forms
    )


def tool(name: str) -> Callable[[Tool], Tool]:
    """Route a POST to a tool. After a user's error, its page is shown again with the cause."""

    def register(act: Tool) -> Tool:
        def view(token: str | None = None, game_id: str | None = None) -> ResponseReturnValue:
            seat_page = token if "on_host_page" not in request.form else None
            try:
                act(_host_at(token, game_id))
            except USER_ERRORS as error:
                if seat_page:
                    return render_seat(seat_page, error=explain(error)), status_of(error)
                return show(token, game_id, explain(error)), status_of(error)
            return go_to(
                url_for("table.show" if seat_page else "host.show", token=token, game_id=game_id)
            )

        routes.add_url_rule(f"/play/<token>/{name}", name, view, methods=["POST"])
        routes.add_url_rule(f"/games/<game_id>/host/{name}", name, view, methods=["POST"])
        return act

    return register


def _host_at(token: str | None, game_id: str | None) -> Host:
    if token is None:
        return Host(game_id or "", require_player().id)
    visitor.signed_in()
    with current_site().database.read() as db:
        seat_view, seat = seat_at(db, token)
    require_owner(seat_view, seat)
    return Host(seat.game_id, seat.player_id or "")


def _field(name: str) -> str:
    return request.form.get(name, "")


@tool("title")
def rename(who: Host) -> None:
    current_site().database.run(host.rename, who, _field("title"))


@tool("invite")
def invite(who: Host) -> None:
    seat = current_site().database.run(
        host.invite_again, who, _field("seat"), _field("address"), visitor.requester()
    )
    unsent = _("We cannot mail an invitation to that address.")
    flash(_("The invitation is on its way.") if takes_invitations(seat.player) else unsent)


@tool("name-seat")
def name_seat(who: Host) -> None:
    current_site().database.run(
        host.name_seat, who, _field("seat"), _field("name"), current_site().settings
    )


@tool("remove")
def remove_player(who: Host) -> None:
    current_site().database.run(host.remove_player, who, _field("seat"), current_site().settings)
    flash(
        _("The seat is free again. The group link is a new one, and the old one no longer works.")
    )


@tool("offer")
def offer_seat(who: Host) -> None:
    game_id = current_site().database.run(interventions.offer_seat, who, _field("seat"))
    # This outlasts signing out, so that the host cannot claim the seat in the same browser.
    session["offered"] = [*session.get("offered", ()), game_id][-OFFERS_REMEMBERED:]


@tool("withdraw-offer")
def withdraw_offer(who: Host) -> None:
    current_site().database.run(interventions.withdraw_offer, who, _field("seat"))


@tool("pause")
def pause(who: Host) -> None:
    current_site().database.run(interventions.pause, who, AwayForm(request.form).day())


@tool("call-off")
def call_off(who: Host) -> None:
    current_site().database.run(interventions.call_off, who)


@tool("locale")
def set_locale(who: Host) -> None:
    current_site().database.run(
        interventions.set_locale, who, _field("seat"), SuggestedLocaleForm.posted().locale()
    )
    flash(_("Saved."))


@tool("start")
def start(who: Host) -> None:
    current_site().database.run(host.start_with_those_who_came, who)


@tool("cancel")
def cancel(who: Host) -> None:
    current_site().database.run(host.cancel, who)
    session.pop("hosted", None)  # So that they can start the same game afresh.


@tool("webhook")
def set_webhook(who: Host) -> None:
    url = checked_url(_field("url"), current_site().settings)
    current_site().database.run(host.set_webhook, who, url)
    flash(_("Saved."))


@tool("test-webhook")
def test_webhook(who: Host) -> None:
    current_site().database.run(host.test_webhook, who)
    flash(_("A test is on its way. If nothing arrives, reload this page to see why."))
