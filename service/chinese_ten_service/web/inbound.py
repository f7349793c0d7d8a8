"""Mail over HTTP. These routes only authenticate, and hand on to `mail.inbound.incoming`."""

import hmac
import logging

from flask import Blueprint, Response, abort, request
from werkzeug.exceptions import RequestEntityTooLarge

from chinese_ten_service.jobs import inbox
from chinese_ten_service.mail.inbound import incoming, providers
from chinese_ten_service.mail.inbound.reader import MAX_MESSAGE_BYTES
from chinese_ten_service.site import current_site
from chinese_ten_service.store.database import UNAVAILABLE

MAX_POST_BYTES = 29_000_000  # A provider wraps the mail in a form of its own.

routes = Blueprint("inbound", __name__, url_prefix="/inbound")
logger = logging.getLogger(__name__)


@routes.before_request
def authenticate() -> Response | None:
    secret, given = current_site().settings.inbound_secret or abort(404), request.authorization
    _, _, token = request.headers.get("Authorization", "").partition(" ")
    offered = given.password if given and given.type == "basic" else token.strip()
    if hmac.compare_digest((offered or "").encode(errors="replace"), secret.encode()):
        return None
    refusal = _answer(401, "Send INBOUND_SECRET as a bearer token, or as a password.")
    refusal.headers["WWW-Authenticate"] = 'Basic realm="inbound"'
    return refusal


@routes.post("")
def raw_mail() -> Response:
    request.max_content_length = MAX_MESSAGE_BYTES
    return _take(request.get_data())


@routes.post("/mailgun/mime", defaults={"provider": "mailgun"}, endpoint="from_mailgun")
@routes.post("/<any(resend, postmark, mailgun):provider>")
def from_provider(provider: str) -> Response:
    request.max_content_length, site = MAX_POST_BYTES, current_site()
    post = providers.Post(request.content_type or "", request.get_data())
    try:
        news = providers.read_post(provider, post, site.settings)
    except providers.NoRawMail as error:
        return _try_again(str(error))
    except ValueError as error:
        return _answer(400, f"This is not what {provider} posts: {error}.")
    if isinstance(news, bytes):
        return _take(news)
    if news:
        incoming.receive_event(site, news)
    return _answer(200, "Noted.")


@routes.errorhandler(RequestEntityTooLarge)
def too_large(_error: Exception) -> Response:
    return _answer(413, "A mail may be 25 MB.")


def _take(raw: bytes) -> Response:
    site = current_site()
    try:
        is_ours = incoming.receive(site, raw)
    except UNAVAILABLE:
        raise
    except Exception:
        logger.exception("a posted mail could not be dealt with")
        return _try_again("The mail could not be dealt with.")
    with site.database.write() as db:
        inbox.note_post_taken(db)
    return _answer(200, "Taken." if is_ours else "Ignored.")


def _try_again(cause: str) -> Response:
    logger.warning("a posted mail was not taken: %s", cause)
    with current_site().database.write() as db:
        inbox.note_post_refused(db, cause)
    return _answer(503, cause)


def _answer(status: int, text: str) -> Response:
    return Response(text + "\n", status, mimetype="text/plain")
