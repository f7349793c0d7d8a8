"""A signed-in player's games: those under way, and the archive."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from chinese_ten_service.clubs.membership import clubs_of
from chinese_ten_service.links import Purpose
from chinese_ten_service.lobby import host
from chinese_ten_service.queries import game_lists
from chinese_ten_service.queries.reviews import trend_of
from chinese_ten_service.site import current_site
from chinese_ten_service.web import visitor
from chinese_ten_service.web.chart import plot_of
from chinese_ten_service.web.visitor import go_to, require_player

LAST_PAGE = 100_000

routes = Blueprint("my_games", __name__)


@routes.get("/games")
def current() -> str:
    games, more = remembered_games(), {}
    if player := visitor.signed_in() if games else require_player():
        with current_site().database.read() as db:
            own = game_lists.current_games(db, player.id)
            more = {
                "hosted": host.hosted_without_a_seat(db, player.id),
                "clubs": clubs_of(db, player.id),
            }
        games = own + [game for game in games if game.player_id != player.id and not game.ended_at]
    return render_template("pages/my_games.html", games=games, path_of=_path_of, **more)


@routes.get("/games/<game_id>")
def find(game_id: str) -> ResponseReturnValue:
    """An address for a game that holds no token, for a browser that knows its seat."""
    return go_to(path_to_game(game_id))


def path_to_game(game_id: str) -> str:
    """The visitor's seat, or else the host's tools."""
    if path := path_to_own_seat(game_id):
        return path
    who = host.Host(game_id, require_player().id)
    with current_site().database.read() as db:
        return url_for("host.show", game_id=game_id) if host.is_host(db, who) else abort(404)


def path_to_own_seat(game_id: str) -> str | None:
    game, player = None, visitor.signed_in()
    if player:
        with current_site().database.read() as db:
            game = game_lists.seat_in(db, player.id, game_id)
    game = game or next((one for one in remembered_games() if one.match_id == game_id), None)
    return _path_of(game) if game else None


def remembered_games() -> list[game_lists.ListedGame]:
    if not (keys := visitor.remembered_seats()):
        return []
    with current_site().database.read() as db:
        return game_lists.games_of_seats(db, keys)


@routes.get("/archive")
def archive() -> str:
    player, asked = require_player(), request.args
    page = max(1, min(asked.get("page", 1, type=int), LAST_PAGE))
    with current_site().database.read() as db:
        games, has_more = game_lists.archive_page(
            db, player.id, page, asked.get("rival"), asked.get("result")
        )
        figures = {
            "totals": game_lists.totals(db, player.id),
            "rivals": game_lists.rivals(db, player.id),
            "trend": (trend := trend_of(db, player.id)),
            "plot": plot_of([[g.play for g in trend.games], [g.luck for g in trend.games]])
            if trend
            else None,
        }
    return render_template(
        "pages/archive.html", games=games, page=page, has_more=has_more, path_of=_path_of, **figures
    )


def _path_of(game: game_lists.ListedGame) -> str:
    if game.invitation_key:
        token = current_site().links.token(Purpose.INVITATION, game.invitation_key)
        return url_for("invitations.show", token=token)
    return visitor.seat_path(game.link_key)
