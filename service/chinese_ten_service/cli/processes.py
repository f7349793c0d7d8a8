"""The long-running commands: `serve` for everything at once, and the Procfile's two."""

import gc
import logging
import secrets
import signal
import socket
import sys
import threading
from collections.abc import Callable
from urllib.parse import urlsplit

import click
import waitress
from celery import signals
from celery.beat import Service

from chinese_ten_service.app import Application, log_warnings, procfile_process
from chinese_ten_service.cli.common import plain_errors
from chinese_ten_service.logs import start_logging
from chinese_ten_service.settings import Settings, SetupError, is_loopback, load_settings
from chinese_ten_service.store.schema import migrate
from chinese_ten_service.tasks import base
from chinese_ten_service.tasks.heartbeat import start_heartbeat
from chinese_ten_service.tasks.timer import start_timers
from chinese_ten_service.web.server import WAITRESS_OPTIONS

MAILBOX_ADDRESS = "play@mailbox.localhost"
_WORKER_OPTIONS = {"without_mingle": True, "without_gossip": True, "without_heartbeat": True}

logger = logging.getLogger(__name__)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), help="Default: PORT, or 8000.")
@plain_errors()
def serve(host: str, port: int | None) -> None:
    """Migrate, then run the site and a worker in one process."""
    start_logging()
    settings = load_settings()
    mailbox_secret = None if settings.sends_mail else _open_mailbox(settings, host)
    listener = _listen(host, settings.port if port is None else port)
    local_url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    settings.base_url = settings.base_url or local_url
    log_warnings(settings)
    application = Application(settings, mailbox_secret)
    migrate(application.site.database)
    gc.freeze()  # What is loaded now stays, so collections and the exit need not walk through it.
    start_heartbeat(application.site)
    stop_celery = _start_celery(application)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    click.echo(f"Chinese Ten is at {settings.base_url}")
    if mailbox_secret:
        click.echo(f"No mail is sent. Start here: {settings.base_url}/mailbox?key={mailbox_secret}")
    try:
        waitress.serve(application.flask, sockets=[listener], _quiet=True, **WAITRESS_OPTIONS)
    finally:
        stop_celery()


@click.command()
@plain_errors()
def worker() -> None:
    """Run a Celery worker: it sends and reads mail, sweeps, and moves the bots."""
    celery = procfile_process().celery
    celery.log.already_setup = True
    signals.worker_ready.connect(lambda **_: logger.info("the worker is running"), weak=False)
    controller = celery.Worker(quiet=True, **_WORKER_OPTIONS)
    controller.start()
    sys.exit(controller.exitcode)  # After a crash, a supervisor must not take it for a clean stop.


@click.command()
@plain_errors()
def beat() -> None:
    """Run Celery beat, which asks for an extra sweep each hour. Workers do not need it."""
    celery = procfile_process().celery
    service = Service(celery, scheduler_cls=celery.conf.beat_scheduler)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    logger.info("beat is running")
    service.start()


def _open_mailbox(settings: Settings, host: str) -> str:
    """Switch /mailbox on and return its secret. It holds everyone's links, so it must be local."""
    public_host = urlsplit(settings.base_url).hostname or host
    if not (is_loopback(host) and is_loopback(public_host)):
        raise SetupError(
            "SMTP_URL is required, or MAIL_API_URL, unless both --host and BASE_URL are local, "
            "because /mailbox would show every player's link."
        )
    settings.mail_from = settings.mail_from or MAILBOX_ADDRESS
    settings.reply_address = settings.reply_address or MAILBOX_ADDRESS
    return secrets.token_hex(20)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise SetupError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None


def _start_celery(application: Application) -> Callable[[], None]:
    """Run a worker in threads. Returns a function that lets running jobs finish."""
    celery = application.celery
    celery.set_default()  # The pool's threads look tasks up there, and fail in silence otherwise.
    controller = celery.WorkController(**_WORKER_OPTIONS)
    threading.Thread(target=controller.start, daemon=True).start()
    start_timers(
        celery, application.site.settings
    )  # Such a worker sends no signal that it is ready.

    def stop() -> None:
        base.stop()
        controller.stop()

    return stop
