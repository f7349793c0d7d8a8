"""The Flask app: its configuration, its guards and its routes."""

from collections.abc import Iterable
from datetime import timedelta
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, request
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from chinese_ten_service.folders import folder
from chinese_ten_service.i18n import catalogs
from chinese_ten_service.site import Site
from chinese_ten_service.web import (
    account,
    api,
    assets,
    clubs,
    errors,
    home,
    host,
    inbound,
    invitations,
    mailbox,
    monitoring,
    my_games,
    organiser,
    push,
    replay,
    sign_in,
    table,
    templating,
    unsubscribe,
    visitor,
)

MAX_FORM_BYTES = 64_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "strict-origin",  # Tokens are in paths, and this sends no path.
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_PAGES = (
    *(home, sign_in, invitations, table, host, replay, my_games, account),
    *(clubs, organiser, push, assets, monitoring),
)


def make_flask(site: Site, mailbox_secret: str | None = None) -> Flask:
    app = Flask(__name__, template_folder=folder("templates"), static_folder=None)
    app.extensions["site"] = site
    _configure(app, site)
    catalogs.install(app, visitor.language)
    templating.install(app)
    errors.install(app)
    app.before_request(_screen_request)
    app.after_request(_add_headers)
    csrf = CSRFProtect(app)
    for module in _PAGES:
        app.register_blueprint(module.routes)
    # These act on the token in the request, never on a cookie, so they cannot be forged.
    for module in (api, inbound, unsubscribe):
        app.register_blueprint(csrf.exempt(module.routes))
    if mailbox_secret:
        app.config["MAILBOX_SECRET"] = mailbox_secret
        app.register_blueprint(mailbox.routes)
    app.wsgi_app = _behind_proxy(app.wsgi_app, site)  # type: ignore[method-assign,assignment]
    return app


def _configure(app: Flask, site: Site) -> None:
    settings = site.settings
    app.config.update(
        SECRET_KEY=settings.secret_key,
        SECRET_KEY_FALLBACKS=list(settings.secret_key_fallbacks),
        SESSION_COOKIE_NAME="chinese_ten",
        SESSION_COOKIE_PATH=urlsplit(settings.base_url).path or "/",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=settings.base_url.startswith("https://"),
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=180),
        MAX_CONTENT_LENGTH=MAX_FORM_BYTES,
        WTF_CSRF_TIME_LIMIT=None,  # A table may stay open for days.
        WTF_CSRF_SSL_STRICT=False,  # That check relies on the Host header, which we never trust.
    )


def _screen_request() -> None:
    if request.endpoint == "replay.upload":
        request.max_content_length = replay.MAX_UPLOAD_BYTES
    # Postgres cannot compare text that holds a NUL.
    if "\0" in request.path or b"%00" in request.query_string:
        abort(400)


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    if request.blueprint != "home":
        response.headers["X-Robots-Tag"] = "noindex"
    return response


def _behind_proxy(app: WSGIApplication, site: Site) -> WSGIApplication:
    """Mount the app at the path of BASE_URL, and believe as many proxies as the operator says."""
    prefix = urlsplit(site.settings.base_url).path

    def mounted(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if f"{path}/".startswith(f"{prefix}/"):
            environ["PATH_INFO"] = path.removeprefix(prefix) or "/"
        environ["SCRIPT_NAME"] = prefix
        return app(environ, start)

    proxies = site.settings.trusted_proxies
    return ProxyFix(mounted, x_for=proxies, x_proto=proxies) if proxies else mounted
