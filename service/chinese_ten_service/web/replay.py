"""The replay board, for a seat, for anyone with the share link, and for an uploaded record."""

from typing import Any

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from chinese_ten import Card, read_move, write_record
from chinese_ten.errors import N_
from chinese_ten.record import MAX_RECORD_BYTES
from chinese_ten.review import Decision
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.i18n.titles import shown_title
from chinese_ten_service.i18n.transcript import transcript
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.jobs import reviews
from chinese_ten_service.links import Purpose
from chinese_ten_service.queries import replay, uploads
from chinese_ten_service.queries.replay import Board, History, Position, Replay
from chinese_ten_service.queries.reviews import one_deal_of, review_state
from chinese_ten_service.site import current_site
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.web import visitor
from chinese_ten_service.web.chart import chart_of
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.table_page import seat_at, version_response
from chinese_ten_service.web.visitor import go_to, key_in

MAX_UPLOAD_BYTES = MAX_RECORD_BYTES + 10_000  # The form around the file takes a little.

routes = Blueprint("replay", __name__)


@routes.get("/play/<token>/history")
def of_seat(token: str) -> str:
    key = key_in(Purpose.SEAT, token)
    with current_site().database.read() as db:
        found = replay.replay_for_seat(db, key, _position())
        visitor.read_as(found.seat.player if found.seat else None)
        context = _about(db, found, url_for("table.version", token=token))
        if "review" in request.args and (turning_point := _turning_point(context)):
            found = replay.replay_for_seat(db, key, turning_point)
    share_url = current_site().links.url(Purpose.WATCH, found.watch_key)
    return _render(found.board, token=token, share_url=share_url, **context)


@routes.get("/play/<token>/try")
def try_again(token: str) -> str:
    """A decision of a finished game, with the answer hidden. The choice is rated, not played."""
    key = key_in(Purpose.SEAT, token)
    with current_site().database.read() as db:
        found = replay.replay_for_seat(db, key, _position())
        visitor.read_as(found.seat.player if found.seat else None)
        review = review_state(db, found.game_id).review
        decision = review.decision_at(found.board.deal, found.board.step) if review else None
        if decision is None or not decision.is_mistake:
            raise UserError(N_("The review shows no mistake at that point."))
        board = replay.replay_for_seat(db, key, _position_of(decision)).board
    move = request.args.get("move")
    tried = decision.option_for(read_move(move, board.view)) if move else None
    context = {"review": review, "decision": decision, "tried": tried, "seat": found.seat}
    return render_template("pages/try_again.html", board=board, token=token, **context)


@routes.get("/watch/<token>")
def shared(token: str) -> str:
    with current_site().database.read() as db:
        found = replay.shared_replay(db, key_in(Purpose.WATCH, token), _position())
        context = _about(db, found, url_for("replay.shared_version", token=token))
    return _render(found.board, **context)


@routes.get("/watch/<token>/version")
def shared_version(token: str) -> Response:
    return version_response(Purpose.WATCH, token)


@routes.post("/play/<token>/review")
def ask_for_review(token: str) -> ResponseReturnValue:
    with current_site().database.write() as db:
        reviews.request_review(db, seat_at(db, token)[1].link_key, visitor.requester().client)
    return go_to(url_for("replay.of_seat", token=token) + "?review")


@routes.get("/play/<token>/record.<any(json, txt):form>")
def download(token: str, form: str) -> Response:
    with current_site().database.read() as db:
        seat_view, seat = seat_at(db, token)
        record = replay.record_for_seat(db, seat.link_key, "match" in request.args)
        review = review_state(db, seat_view.match_id).review if form == "txt" else None
    if review and seat_view.match and "match" not in request.args:
        review = one_deal_of(review, seat_view.deal, record)
    if form == "json":
        response = Response(write_record(record), mimetype="application/json")
    else:
        response = Response(transcript(record, review), mimetype="text/plain")
    response.headers.set("Content-Disposition", "attachment", filename=f"{seat.game_id}.{form}")
    return response


@routes.get("/replay")
def upload_form(error: str | None = None) -> str:
    return render_template("pages/upload.html", error=error)


@routes.post("/replay")
def upload() -> ResponseReturnValue:
    file = request.files.get("record")
    data = file.read() if file else b""
    try:
        record = uploads.checked_upload(data)
        with current_site().database.write() as db:
            key = uploads.keep_upload(db, record, visitor.requester().client)
    except USER_ERRORS as error:
        return upload_form(explain(error)), status_of(error)
    return go_to(url_for("replay.uploaded", key=key))


@routes.get("/replay/<key>")
def uploaded(key: str) -> str:
    with current_site().database.read() as db:
        record = uploads.uploaded_record(db, key)
    return _render(History.of_record(record).board(_position()), reader=None, review=None)


def _position() -> Position:
    deal, step, seat = (request.args.get(name, type=int) for name in ("deal", "step", "eyes"))
    return Position(None if deal is None else deal - 1, step, seat)


def _position_of(decision: Decision) -> Position:
    return Position(decision.deal, decision.index, decision.seat)


def _turning_point(context: dict[str, Any]) -> Position | None:
    worst = context["review"].turning_points(context["reader"]) if context["review"] else ()
    return _position_of(worst[0]) if worst else None


def _about(db: Transaction, found: Replay, version_url: str) -> dict[str, Any]:
    state = review_state(db, found.game_id)
    return {
        "title": shown_title(found.title),
        "reader": found.seat.number if found.seat else None,
        "standing": found.standing,
        "review": state.review,
        "review_state": state,
        "version": found.version,
        "version_url": version_url,
    }


def _render(board: Board, **context: Any) -> str:
    decisions = context["review"].decisions if context["review"] else ()
    rated = {one.index: one for one in decisions if one.deal == board.deal}
    context |= {"chart": chart_of(board), "rated": rated, "marks": _marks(rated.get(board.step))}
    return render_template("pages/replay.html", board=board, **context)


def _marks(decision: Decision | None) -> dict[Card, str]:
    """The cards of the best move, and those in which the move played differs from it."""
    if decision is None:
        return {}
    played, best = decision.played, decision.best
    verdict = "mistaken" if decision.is_mistake else "played"
    return {
        **dict.fromkeys(played.captured, f"{verdict} taken"),
        **dict.fromkeys(best.captured, "best taken"),
        played.card: verdict,
        best.card: "best",
    }
