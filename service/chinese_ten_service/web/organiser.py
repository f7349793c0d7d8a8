"""The tools of a club's organiser."""

from collections.abc import Callable

from flask import Blueprint, flash, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten_service.accounts.channels import checked_url
from chinese_ten_service.clubs import membership, organising, views
from chinese_ten_service.clubs.organising import Organiser
from chinese_ten_service.i18n import words
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.players.endpoints import find_endpoint
from chinese_ten_service.site import current_site
from chinese_ten_service.store.models import Club
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import ClubForm, SuggestedLocaleForm
from chinese_ten_service.web.visitor import go_to, require_player

Tool = Callable[[Organiser], str | None]  # It may name the page to go to next.

routes = Blueprint("organiser", __name__, url_prefix="/clubs/<club_id>/organise")


@routes.get("")
def show(club_id: str, error: str | None = None) -> str:
    player, g.here = require_player(), url_for("organiser.show", club_id=club_id)
    with current_site().database.read() as db:
        membership.require_member(db, club_id, player.id)
        club = organising.require_organiser(db.get_one(Club, club_id), player.id)
        found = {
            "members": membership.present_members(db, club_id),
            "lacking_a_locale": views.lacking_a_locale(db, club_id),
            "is_playing": not all(one.is_over for one in views.tables_of(db, club_id, club.rounds)),
            "webhook": find_endpoint(db, club.webhook_id),
        }
    sent = request.form if request.endpoint == "organiser.rules" else None
    forms = {
        "form": ClubForm(sent, obj=club, title=club.name),
        "locale_form": SuggestedLocaleForm(),
    }
    return render_template("pages/clubs/organise.html", club=club, error=error, **found, **forms)


def tool(name: str) -> Callable[[Tool], Tool]:
    """Route a POST to a tool. After a user's error, the page is shown again with its cause."""

    def register(act: Tool) -> Tool:
        def view(club_id: str) -> ResponseReturnValue:
            try:
                page = act(Organiser(club_id, require_player().id))
            except USER_ERRORS as error:
                return show(club_id, explain(error)), status_of(error)
            return go_to(url_for(page or "organiser.show", club_id=club_id))

        routes.add_url_rule(f"/{name}", name, view, methods=["POST"])
        return act

    return register


@tool("rules")
def set_rules(who: Organiser) -> None:
    current_site().database.run(organising.set_rules, who, ClubForm.posted().rules())
    flash(_("Saved."))


@tool("deal")
def deal(who: Organiser) -> str:
    current_site().database.run(organising.deal_now, who, request.form.get("round", 0, type=int))
    flash(_("The cards are dealt"))
    return "clubs.show_round"


@tool("season")
def start_season(who: Organiser) -> None:
    current_site().database.run(organising.start_season, who)
    flash(_("A new season began."))


@tool("new-link")
def replace_link(who: Organiser) -> None:
    current_site().database.run(organising.replace_link, who)
    flash(_("The link to join is a new one, and the old one no longer works."))


@tool("remove")
def remove(who: Organiser) -> None:
    name = current_site().database.run(organising.remove, who, request.form.get("member", ""))
    flash(_("The organiser removed %(name)s.", name=words.name(name)))
    flash(_("The link to join is a new one, and the old one no longer works."))


@tool("hand-over")
def hand_over(who: Organiser) -> str:
    member_id, site = request.form.get("member", ""), current_site()
    name = site.database.run(organising.hand_over, who, member_id, site.settings)
    flash(_("%(name)s became the organiser.", name=words.name(name)))
    return "clubs.show"


@tool("locale")
def set_locale(who: Organiser) -> None:
    current_site().database.run(
        organising.set_locale,
        who,
        request.form.get("member", ""),
        SuggestedLocaleForm.posted().locale(),
    )
    flash(_("Saved."))


@tool("webhook")
def set_webhook(who: Organiser) -> None:
    current_site().database.run(
        organising.set_webhook,
        who,
        checked_url(request.form.get("url", ""), current_site().settings),
    )
    flash(_("Saved."))


@tool("test-webhook")
def test_webhook(who: Organiser) -> None:
    current_site().database.run(organising.test_webhook, who)
    flash(_("A test is on its way. If nothing arrives, reload this page to see why."))
