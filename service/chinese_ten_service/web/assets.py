"""Styles, scripts and card pictures. Their addresses change with their content, so they cache."""

import hashlib
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, request, send_from_directory

from chinese_ten_service.web.card_art import sprite

LIFETIME_SECONDS = 365 * 86400
_FOLDER = Path(__file__).parent / "static"
SPRITE = "cards.svg"

routes = Blueprint("assets", __name__)


def asset(name: str) -> str:
    return f"{request.script_root}/static/{_fingerprint()}/{name}"


@routes.get("/static/<_version>/<name>")
def serve(_version: str, name: str) -> Response:
    if name != SPRITE:
        return file(name, LIFETIME_SECONDS)
    response = Response(sprite(), mimetype="image/svg+xml")
    response.cache_control.max_age = LIFETIME_SECONDS
    return response


def file(name: str, max_age: int) -> Response:
    return send_from_directory(_FOLDER, name, max_age=max_age)


@cache
def _fingerprint() -> str:
    """One for all the files, because scripts import each other by relative address."""
    files = sorted(_FOLDER.iterdir())
    content = b"".join([sprite().encode(), *(path.read_bytes() for path in files)])
    return hashlib.sha256(content).hexdigest()[:8]
