"""Styles, scripts and card pictures. Their addresses change with their content, so they cache."""

import hashlib
from datetime import timedelta
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, request

from chinese_ten_service.web.card_art import sprite

LIFETIME = timedelta(days=365)
SPRITE = "cards.svg"

routes = Blueprint("assets", __name__)


def asset(name: str) -> str:
    return f"{request.script_root}/static/{name}?v={_fingerprint()}"


@routes.get(f"/static/{SPRITE}")
def cards() -> Response:
    response = Response(sprite(), mimetype="image/svg+xml")
    response.cache_control.max_age = int(LIFETIME.total_seconds())
    return response


@cache
def _fingerprint() -> str:
    """One for all the files, because a script hands its own on to those that it imports."""
    files = sorted((Path(__file__).parent / "static").iterdir())
    content = b"".join([sprite().encode(), *(path.read_bytes() for path in files)])
    return hashlib.sha256(content).hexdigest()[:8]
