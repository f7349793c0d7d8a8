"""The Celery app: on Redis, or on the in-process broker of `serve`."""

from typing import Any

from celery import Celery, signals
from flask import Flask

from chinese_ten_service.settings import Settings, SetupError
from chinese_ten_service.store.database import Job
from chinese_ten_service.tasks.base import SiteTask, stop
from chinese_ten_service.tasks.timer import start_timers

QUEUE = "chinese-ten"
BEAT_SECONDS = 3600
REDIS_WAIT_SECONDS = 25  # A task ends the wait at once. Some proxies cut one that lasts a minute.
REDIS_TIMEOUT_SECONDS = 2


def make_celery(settings: Settings, flask: Flask | None = None) -> Celery:
    """Without a Flask app it can publish tasks, but not run them."""
    tasks = ["chinese_ten_service.tasks.definitions"]
    celery = Celery("chinese-ten", set_as_current=False, task_cls=SiteTask, include=tasks)
    celery.flask = flask
    celery.conf.update(
        broker_url=settings.redis_url or "memory://localhost",
        broker_transport_options=_transport_options(settings),
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_default_queue=QUEUE,
        task_ignore_result=True,
        task_publish_retry=False,  # A lost task costs nothing: the next sweep finds its work.
        worker_pool="threads",
        worker_concurrency=len(Job) + 1,  # One for each task, and one to turn repeats away.
        worker_prefetch_multiplier=0,
        # It touches no task of ours, and spares a deprecation warning when Redis goes away.
        worker_cancel_long_running_tasks_on_connection_loss=True,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        result_expires=None,  # Or beat would add a task that cleans up results, and we keep none.
        beat_scheduler="celery.beat:Scheduler",  # It keeps no file.
        # Workers time their own sweeps, so this one is only a safety net.
        beat_schedule={
            Job.SWEEP.value: {
                "task": Job.SWEEP.value,
                "schedule": BEAT_SECONDS,
                "options": {"expires": 60},
            }
        },
    )
    _check_broker(celery)
    celery.settings = settings
    signals.worker_ready.connect(_on_worker_ready)
    signals.worker_shutting_down.connect(stop)
    return celery


def _on_worker_ready(sender: Any, **_signal: object) -> None:
    start_timers(sender.app, sender.app.settings)


def _check_broker(celery: Celery) -> None:
    """Read the address now, and not when a thread first needs it. This opens no connection."""
    try:
        database = celery.connection_for_write().virtual_host or ""
        int(database.strip("/") or 0)
    except (ValueError, TypeError, KeyError):  # The message might quote part of the password.
        raise SetupError("REDIS_URL must look like redis://:password@host:6379/0.") from None


def _transport_options(settings: Settings) -> dict[str, object]:
    if not settings.redis_url:
        return {"polling_interval": 0.05}
    return {
        "socket_timeout": REDIS_TIMEOUT_SECONDS,
        "socket_connect_timeout": REDIS_TIMEOUT_SECONDS,
        "socket_keepalive": True,
        "polling_interval": REDIS_WAIT_SECONDS,
        "ack_emulation": False,  # It guards against lost tasks, and costs commands while idle.
    }
