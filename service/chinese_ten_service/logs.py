"""Logging to standard error, with every token blanked out."""

import logging

from chinese_ten_service.links import without_tokens


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return without_tokens(super().format(record))


def _shorten_broker_trouble(record: logging.LogRecord) -> bool:
    """Celery reports each failed call to Redis in a hundred lines, which bury all else."""
    error = record.exc_info[1] if record.exc_info else None
    # The error is recognised by its module name, so that `serve` need not load a Redis client.
    while error and type(error).__module__ != "redis.exceptions":
        error = error.__cause__ or error.__context__
    if error and record.name.startswith(("celery", "kombu")):
        record.msg, record.args = "Redis cannot be reached: %s", (error,)
        record.exc_info = record.exc_text = None
    return True


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    handler.addFilter(_shorten_broker_trouble)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("chinese_ten_service").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    for name in ("gunicorn.error", "gunicorn.access"):
        for own in logging.getLogger(name).handlers:
            own.setFormatter(handler.formatter)
