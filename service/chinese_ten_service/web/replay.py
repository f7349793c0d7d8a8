"""The replay board, for a seat, for anyone with the share link, and for an uploaded record."""

from typing import Any

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from chinese_ten import Card, Record, write_record
from chinese_ten.record import MAX_RECORD_BYTES
from chinese_ten.review import Decision
from chinese_ten_service.game.repository import BY_WATCH_KEY, Finder
from chinese_ten_service.game.table import Table
from chinese_ten_service.i18n.transcript import transcript
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.jobs import bots
from chinese_ten_service.links import Purpose
from chinese_ten_service.queries import replay
from chinese_ten_service.queries.replay import History, Perspective
from chinese_ten_service.store.models import Seat
from chinese_ten_service.web import visitor
from chinese_ten_service.web.chart import chart_of
from chinese_ten_service.web.errors import USER_ERRORS, status_of
from chinese_ten_service.web.table_page import seat_at
from chinese_ten_service.web.visitor import go_to, key_in, site

MAX_UPLOAD_BYTES = MAX_RECORD_BYTES + 10_000  # The form around the file takes a little.

routes = Blueprint("replay", __name__)


@routes.get("/play/<token>/history")
def of_seat(token: str) -> str:
    with site().database.read() as db:
        table, seat = seat_at(db, token)
        share_url = site().links.url(Purpose.WATCH, table.row.watch_key)
        context = _about(table, seat) | {"token": token, "share_url": share_url}
    return _board(History.of_table(table, seat), **context)


@routes.get("/watch/<token>")
def shared(token: str) -> str:
    with site().database.read() as db:
        table = BY_WATCH_KEY.read(db, key_in(Purpose.WATCH, token))
        context = _about(table, None)
    return _board(History.of_table(table, None), **context)


@routes.post("/play/<token>/review")
def ask_for_review(token: str) -> ResponseReturnValue:
    with site().database.write() as db:
        table, _seat = seat_at(db, token, Finder.lock)
        bots.request_review(table, visitor.requester().client)
    return go_to(url_for("replay.of_seat", token=token, _anchor="review"))


@routes.get("/play/<token>/record.<any(json, txt):form>")
def download(token: str, form: str) -> Response:
    with site().database.read() as db:
        table, _seat = seat_at(db, token)
    response = _as_file(replay.record_of(table), form)
    response.headers.set("Content-Disposition", "attachment", filename=f"{table.row.id}.{form}")
    return response


@routes.get("/replay")
def upload_form(error: str | None = None) -> str:
    return render_template("pages/upload.html", error=error)


@routes.post("/replay")
def upload() -> ResponseReturnValue:
    file = request.files.get("record")
    data = file.read() if file else b""
    try:
        record = replay.checked_upload(data)
        with site().database.write() as db:
            key = replay.keep_upload(db, record, visitor.requester().client)
    except USER_ERRORS as error:
        return upload_form(explain(error)), status_of(error)
    return go_to(url_for("replay.uploaded", key=key))


@routes.get("/replay/<key>")
def uploaded(key: str) -> str:
    with site().database.read() as db:
        record = replay.uploaded_record(db, key)
    return _board(History.of_record(record), reader=None, review=None)


def _about(table: Table, seat: Seat | None) -> dict[str, Any]:
    was_asked, review = bots.stored_review(table)
    reader = seat.number if seat else None
    return {"title": table.row.title, "reader": reader, "review": review, "reviewing": was_asked}


def _board(past: History, **context: Any) -> str:
    deal, step = request.args.get("deal", type=int), request.args.get("step", type=int)
    eyes: Perspective = request.args.get("eyes", type=int)
    board = past.board(None if deal is None else deal - 1, step, eyes)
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


def _as_file(record: Record, form: str) -> Response:
    if form == "json":
        return Response(write_record(record), mimetype="application/json")
    return Response(transcript(record), mimetype="text/plain")
