"""Turning what went wrong into a helpful page, or into JSON for the API."""

import logging
from contextlib import suppress

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from chinese_ten import GameError
from chinese_ten_service.common import errors
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.i18n.words import explain
from chinese_ten_service.store.database import UNAVAILABLE
from chinese_ten_service.web import visitor

USER_ERRORS = (UserError, GameError)
_STATUSES: dict[type, int] = {
    errors.NotAllowed: 403,
    errors.InvalidToken: 404,
    errors.Conflict: 409,
    errors.RateLimited: 429,
}
_CODES = {400: "bad_request", 404: "not_found", 405: "method_not_allowed", 413: "too_large"}

logger = logging.getLogger(__name__)


def status_of(error: UserError | GameError) -> int:
    return _STATUSES.get(type(error), 422)


def install(app: Flask) -> None:
    for mistake in USER_ERRORS:
        app.register_error_handler(mistake, _refused)
    for outage in UNAVAILABLE:
        app.register_error_handler(outage, _unavailable)
    app.register_error_handler(HTTPException, _http_error)


def _refused(error: UserError | GameError) -> ResponseReturnValue:
    _look_up_visitor()
    if _is_api() and isinstance(error, errors.InvalidToken):
        return _answer(401, error.code, explain(error), {"WWW-Authenticate": "Bearer"})
    return _answer(status_of(error), error.code, explain(error))


def _unavailable(error: Exception) -> ResponseReturnValue:
    _look_up_visitor()
    logger.warning("the database is unavailable: %s", str(error).partition("\n")[0])
    message = _("We cannot reach our database just now. Your game is safe: try again in a minute.")
    return _answer(503, "unavailable", message, {"Retry-After": "10"})


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, MethodNotAllowed) and _is_address_of_a_form():
        return visitor.go_to(request.script_root + (request.path.rpartition("/")[0] or "/"))
    _look_up_visitor()
    status = error.code or 500
    code = _CODES.get(status, "server_error")
    messages = {
        400: _("We could not read that request."),
        404: _("There is no such page."),
        405: _("This address cannot be opened that way."),
        413: _("That is too large. A record may be 1 MB, and a form 64 kB."),
    }
    message = messages.get(status, _("Something went wrong on our side. Please try again."))
    if isinstance(error, CSRFError):
        message = _("This form has gone stale, or cookies are off. Go back, reload, and try again.")
    allowed = error.valid_methods if isinstance(error, MethodNotAllowed) else None
    return _answer(status, code, message, {"Allow": ", ".join(allowed)} if allowed else None)


def _answer(
    status: int, code: str, message: str, headers: dict[str, str] | None = None
) -> ResponseReturnValue:
    if _is_api():
        return jsonify(error=code, message=message), status, headers or {}
    return render_template("pages/error.html", code=code, message=message), status, headers or {}


def _look_up_visitor() -> None:
    """Find out who is signed in before the page needs it, and assume nobody if that fails."""
    with suppress(*UNAVAILABLE):
        visitor.signed_in()


def _is_address_of_a_form() -> bool:
    """After an error the browser shows the form's address, and reloading it may send a GET."""
    is_for_people = not _is_api() and not request.path.startswith("/inbound")
    return request.method == "GET" and is_for_people


def _is_api() -> bool:
    return request.path.startswith("/api/")
