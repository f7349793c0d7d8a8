"""Putting the parts together: one site, its Flask app, and its Celery app."""

import gc
import logging
import sys
from contextlib import suppress

from flask import Flask

from chinese_ten_service.logs import start_logging
from chinese_ten_service.settings import Settings, SetupError, load_settings
from chinese_ten_service.site import Site
from chinese_ten_service.store.database import UNAVAILABLE
from chinese_ten_service.store.schema import check_schema
from chinese_ten_service.tasks.celery_app import make_celery
from chinese_ten_service.tasks.heartbeat import start_heartbeat
from chinese_ten_service.tasks.publisher import TaskPublisher
from chinese_ten_service.web.factory import make_flask

GUNICORN_GIVES_UP = 4  # On any other exit status it would start a worker again, for ever.


class Application:
    def __init__(self, settings: Settings, mailbox_secret: str | None = None) -> None:
        self.site = Site(settings)
        self.flask = make_flask(self.site, mailbox_secret)
        self.celery = make_celery(settings, self.flask)
        self.flask.extensions["celery"] = self.celery
        self.site.database.on_commit = TaskPublisher(self.celery)


def log_warnings(settings: Settings) -> None:
    for warning in settings.warnings:
        logging.getLogger(__name__).warning("%s", warning)


def procfile_process() -> Application:
    """The application as one of several processes, which need Redis and a real mail server."""
    start_logging()
    settings = load_settings()
    if not settings.sends_mail:
        raise SetupError(
            "SMTP_URL is required, or MAIL_API_URL, unless you run `chinese-ten serve`."
        )
    if not settings.redis_url:
        raise SetupError("REDIS_URL is required, unless you run `chinese-ten serve`.")
    log_warnings(settings)
    application = Application(settings)
    # A database that is down may come back, and until then the site says so.
    with suppress(*UNAVAILABLE):
        check_schema(application.site.database)
    gc.freeze()  # What is loaded now stays, so collections and the exit need not walk through it.
    return application


def on_starting(_arbiter: object) -> None:
    """Gunicorn's hook: refuse a wrong set-up once, before the port is open and workers fork."""
    application_or_exit().site.database.engine.dispose()


def wsgi() -> Flask:
    """What gunicorn serves."""
    application = application_or_exit()
    start_heartbeat(application.site)
    return application.flask


def application_or_exit() -> Application:
    try:
        return procfile_process()
    except SetupError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(GUNICORN_GIVES_UP)
