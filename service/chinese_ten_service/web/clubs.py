"""A club as its members see it, and the ways to start or join one."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from chinese_ten_service.accounts.magic_links import JoinClub
from chinese_ten_service.clubs import membership, organising, standings, views
from chinese_ten_service.clubs.standings import Rank
from chinese_ten_service.common import addresses, validation
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.links import Purpose
from chinese_ten_service.site import current_site
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Club, Schedule
from chinese_ten_service.web import visitor
from chinese_ten_service.web.chart import plot_of
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.forms import ClubForm, ContactForm
from chinese_ten_service.web.my_games import path_to_own_seat
from chinese_ten_service.web.sign_in import mail_a_link
from chinese_ten_service.web.visitor import go_to, key_in, require_player

LINES_PLOTTED = 4
_CHANGES = {"sit-out": membership.sit_out, "back": membership.come_back, "leave": membership.leave}

routes = Blueprint("clubs", __name__)


@routes.get("/clubs")
def new(error: str | None = None) -> str:
    player, g.here = require_player(), url_for("clubs.new")
    form = ClubForm(request.form or None, name=player.name, schedule=Schedule.AFTER_LAST)
    return render_template("pages/clubs/new.html", form=form, error=error)


@routes.post("/clubs")
def start() -> ResponseReturnValue:
    player, site = require_player(), current_site()
    try:
        form = ClubForm.posted()
        with site.database.write() as db:
            club_id = organising.start_club(db, player, form.name.data, form.rules(), site.settings)
            if form.only_organises.data:
                membership.sit_out(db, club_id, player.id)
    except USER_ERRORS as error:
        return new(explain(error)), status_of(error)
    return go_to(url_for("organiser.show", club_id=club_id))


@routes.get("/club/<token>")
def offer(token: str, error: str | None = None) -> ResponseReturnValue:
    account, g.here = visitor.signed_in(), url_for("clubs.offer", token=token)
    with current_site().database.read() as db:
        club = membership.open_link(db, key_in(Purpose.CLUB, token))
        members = membership.present_members(db, club.id)
    if account and any(member.player_id == account.id for member in members):
        return go_to(url_for("clubs.show", club_id=club.id))
    form = ContactForm(request.form, obj=account)
    return render_template(
        "pages/clubs/join.html", club=club, members=members, form=form, error=error
    )


@routes.post("/club/<token>")
def join(token: str) -> ResponseReturnValue:
    try:
        return _join(key_in(Purpose.CLUB, token), ContactForm.posted())
    except USER_ERRORS as error:
        page = offer(token, explain(error))
        return (page, status_of(error)) if isinstance(page, str) else page


@routes.get("/clubs/<club_id>")
def show(club_id: str, error: str | None = None) -> str:
    player, g.here = require_player(), url_for("clubs.show", club_id=club_id)
    with current_site().database.read() as db:
        me, club = membership.require_member(db, club_id, player.id), db.get_one(Club, club_id)
        season = _asked("season", club.season)
        ranks = standings.standings(db, club_id, season)
        ranked = [one for one in ranks if one.rank]
        own = [one for one in ranked[LINES_PLOTTED:] if one.member_id == me.id]
        plotted = _plotted(db, club_id, season, ranked[: LINES_PLOTTED - len(own)] + own)
        events = views.latest_log(db, club_id)
    return render_template(
        "pages/clubs/club.html",
        club=club,
        me=me,
        season=season,
        ranks=ranks,
        events=events,
        error=error,
        **plotted,
    )


@routes.get("/clubs/<club_id>/rounds")
def show_round(club_id: str) -> str:
    player = require_player()
    with current_site().database.read() as db:
        me, club = membership.require_member(db, club_id, player.id), db.get_one(Club, club_id)
        if not club.rounds:
            abort(404)
        number = _asked("round", club.rounds)
        tables = sorted(views.tables_of(db, club_id, number), key=lambda one: not one.has(me.id))
    own = {one.game_id: path_to_own_seat(one.game_id) for one in tables if one.has(me.id)}
    return render_template(
        "pages/clubs/round.html", club=club, me=me, number=number, tables=tables, own_paths=own
    )


@routes.get("/clubs/<club_id>/members/<member_id>")
def show_member(club_id: str, member_id: str) -> str:
    player = require_player()
    with current_site().database.read() as db:
        membership.require_member(db, club_id, player.id)
        club = db.get_one(Club, club_id)
        season = _asked("season", club.season)
        ranks = standings.standings(db, club_id, season)
        rank = next((one for one in ranks if one.member_id == member_id), None) or abort(404)
        rivals = standings.head_to_head(db, club_id, season, member_id)
        plotted = _plotted(db, club_id, season, [rank] if rank.deals else [])
    return render_template(
        "pages/clubs/member.html", club=club, season=season, one=rank, rivals=rivals, **plotted
    )


@routes.post("/clubs/<club_id>/<any('sit-out', back, leave):change>")
def change_membership(club_id: str, change: str) -> ResponseReturnValue:
    player = require_player()
    try:
        with current_site().database.write() as db:
            _CHANGES[change](db, club_id, player.id)
    except USER_ERRORS as error:
        return show(club_id, explain(error)), status_of(error)
    return go_to(url_for("clubs.show", club_id=club_id))


def _join(key: str, form: ContactForm) -> ResponseReturnValue:
    name, player = validation.name(form.name.data), visitor.signed_in()
    with current_site().database.read() as db:
        club = membership.open_link(db, key)
    path = url_for("clubs.show", club_id=club.id)
    if player is None:
        wanted = JoinClub(name=name, join_key=key, club=club.name, next_path=path)
        return mail_a_link(wanted, addresses.one_address(form.address.data))
    with current_site().database.write() as db:
        membership.join(db, key, player.id, name)
    return go_to(path)


def _asked(name: str, latest: int) -> int:
    return max(1, min(request.args.get(name, latest, type=int), latest))


def _plotted(db: Transaction, club_id: str, season: int, ranks: Sequence[Rank]) -> dict[str, Any]:
    lines = standings.progress(db, club_id, season, [one.member_id for one in ranks])
    has_a_course = bool(lines) and len(lines[0]) > 1
    return {"plot": plot_of(lines), "plotted": [one.name for one in ranks if has_a_course]}
