"""The JSON API. openapi.json, beside this file, describes it."""

import json
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, request
from pydantic import BaseModel, ValidationError

from chinese_ten import View
from chinese_ten.errors import N_
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.game import actions
from chinese_ten_service.links import Purpose
from chinese_ten_service.queries.replay import record_for_seat
from chinese_ten_service.queries.scoresheet import Standing
from chinese_ten_service.queries.seat_view import SeatView, open_seat
from chinese_ten_service.site import current_site
from chinese_ten_service.web.visitor import key_in

routes = Blueprint("api", __name__, url_prefix="/api/v1")


class MoveRequest(BaseModel, strict=True):
    seq: int
    move: str


@routes.get("/openapi.json")
def description() -> dict[str, Any]:
    described: dict[str, Any] = json.loads(Path(__file__).with_name("openapi.json").read_bytes())
    return described | {"servers": [{"url": current_site().links.page("/")}]}


@routes.get("/seat")
def seat() -> dict[str, Any]:
    with current_site().database.read() as db:
        return _as_json(open_seat(db, _link_key())[0])


@routes.post("/seat/moves")
def move() -> dict[str, Any]:
    key, body = _link_key(), _requested_move()
    with current_site().database.write() as db:
        actions.play(db, key, body.seq, body.move)
        return _as_json(open_seat(db, key)[0])


@routes.put("/seat/next")
def queue_move() -> dict[str, Any]:
    key, body = _link_key(), _requested_move()
    with current_site().database.write() as db:
        actions.queue(db, key, body.seq, body.move)
        return _as_json(open_seat(db, key)[0])


@routes.delete("/seat/next")
def unqueue_move() -> dict[str, Any]:
    key = _link_key()
    with current_site().database.write() as db:
        actions.unqueue(db, key)
        return _as_json(open_seat(db, key)[0])


@routes.get("/seat/match/record")
def match_record() -> dict[str, Any]:
    with current_site().database.read() as db:
        return record_for_seat(db, _link_key(), of_match=True).to_dict()


@routes.get("/seat/record")
def record() -> dict[str, Any]:
    with current_site().database.read() as db:
        return record_for_seat(db, _link_key()).to_dict()


def _link_key() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return key_in(Purpose.SEAT, token.strip() if scheme.lower() == "bearer" else "")


def _requested_move() -> MoveRequest:
    try:
        return MoveRequest.model_validate(json.loads(request.get_data()))
    except ValidationError:
        raise UserError(N_("Send an object with a whole number “seq” and a text “move”.")) from None
    except (ValueError, RecursionError):
        abort(400)


def _as_json(seat_view: SeatView) -> dict[str, Any]:
    return {
        "game": seat_view.game_id,
        "title": seat_view.title,
        "players": [person.name for person in seat_view.people],
        "seat": seat_view.seat,
        "status": seat_view.status,
        "deadline": seat_view.deadline and seat_view.deadline.isoformat().replace("+00:00", "Z"),
        "rules": seat_view.rules.to_dict(),
        "length": seat_view.length,
        "par": seat_view.par,
        "next": seat_view.next_move and str(seat_view.next_move),
        "match": seat_view.match and _match(seat_view.match, seat_view.deal),
        **(_dealt(seat_view.view) if seat_view.view else _undealt(len(seat_view.people))),
    }


def _match(match: Standing, deal: int) -> dict[str, Any]:
    keys = [line.link_key for line in match.waiting if line.link_key]
    return {
        "id": match.id,
        "deal": deal + 1,
        "deals": match.length,
        "status": match.status,
        "scores": match.scores,
        "par": match.par,
        "winners": match.winners,
        "waiting": [current_site().links.token(Purpose.SEAT, key) for key in keys],
    }


def _dealt(seen: View) -> dict[str, Any]:
    return {
        "seq": seen.seq,
        "turn": seen.turn,
        "dealer": seen.dealer,
        "hand": seen.hand,
        "layout": seen.layout,
        "moves": [str(move) for move in seen.moves],
        "stock": seen.stock,
        "flipped": seen.flipped,
        "bottom": seen.bottom,
        "legal": [str(move) for move in seen.legal],
        "scores": seen.scores,
        "winners": seen.winners,
        "commitment": seen.commitment,
    }


def _undealt(players: int) -> dict[str, Any]:
    return {
        **dict.fromkeys(("turn", "dealer", "flipped", "bottom", "commitment")),
        **dict.fromkeys(("hand", "layout", "moves", "legal", "winners"), ()),
        "seq": 0,
        "stock": 0,
        "scores": [0] * players,
    }
