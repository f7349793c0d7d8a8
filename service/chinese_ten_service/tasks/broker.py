"""The Celery app: on Redis, or on the in-process broker of `serve`."""

from functools import partial

from celery import Celery, signals
from celery.beat import Scheduler, Service

from chinese_ten_service.settings import Settings, SetupError
from chinese_ten_service.tasks.jobs import INBOX, PRUNE, SWEEP, Jobs
from chinese_ten_service.tasks.lanes import Lane

QUEUE = "chinese-ten"
PRUNE_SECONDS = 3600
REDIS_TIMEOUT_SECONDS = 2


def make_celery(settings: Settings, jobs: Jobs) -> Celery:
    celery = Celery("chinese-ten", set_as_current=False)
    celery.conf.update(
        broker_url=settings.redis_url or "memory://localhost",
        broker_transport_options=_transport_options(settings),
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_default_queue=QUEUE,
        task_ignore_result=True,
        task_publish_retry=False,  # A lost task costs nothing: the next sweep finds its work.
        worker_pool="threads",
        worker_concurrency=len(jobs.names) + 1,  # One for each lane, and one to turn tasks away.
        worker_prefetch_multiplier=0,
        # It touches no task of ours, and spares a deprecation warning when Redis goes away.
        worker_cancel_long_running_tasks_on_connection_loss=True,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        beat_max_loop_interval=1,
        beat_schedule=_schedule(settings),
    )
    _check_broker(celery)
    for name in jobs.names:
        _register(celery, name, Lane(partial(jobs.run, name)))
    signals.worker_shutting_down.connect(lambda **_: jobs.stop(), weak=False)
    return celery


def make_beat(celery: Celery) -> Service:
    """Its schedule is in memory, so the working folder needs no file and may be read-only."""
    return Service(celery, scheduler_cls=Scheduler)


def _check_broker(celery: Celery) -> None:
    """Read the address now, and not when a thread first needs it. This opens no connection."""
    try:
        database = celery.connection_for_write().virtual_host or ""
        int(database.strip("/") or 0)
    except (ValueError, TypeError, KeyError):  # The message might quote part of the password.
        raise SetupError("REDIS_URL must look like redis://:password@host:6379/0.") from None


def _register(celery: Celery, name: str, lane: Lane) -> None:
    def task() -> None:
        lane.run()

    celery.task(name=str(name), shared=False, lazy=False)(task)


def _transport_options(settings: Settings) -> dict[str, object]:
    if not settings.redis_url:
        return {"polling_interval": 0.05}
    return {
        "socket_timeout": REDIS_TIMEOUT_SECONDS,
        "socket_connect_timeout": REDIS_TIMEOUT_SECONDS,
        "socket_keepalive": True,
    }


def _schedule(settings: Settings) -> dict[str, object]:
    intervals = {SWEEP: settings.sweep_seconds, PRUNE: PRUNE_SECONDS}
    if settings.imap:
        intervals[INBOX] = settings.sweep_seconds
    return {
        name: {"task": name, "schedule": seconds, "options": {"expires": seconds + 60}}
        for name, seconds in intervals.items()
    }
