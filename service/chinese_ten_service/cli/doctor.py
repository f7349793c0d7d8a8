"""`doctor`: checking a deployment part by part, and saying how to mend what is wrong."""

import ssl
from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

import click
from kombu.exceptions import KombuError
from redis import RedisError

from chinese_ten_service.cli.common import plain_errors
from chinese_ten_service.cli.doctor_mail import MAIL_CHECKS
from chinese_ten_service.common import addresses
from chinese_ten_service.jobs.metrics import collect_metrics, sweep_age
from chinese_ten_service.mail import probe
from chinese_ten_service.notifications.channel import SendFailure
from chinese_ten_service.settings import SetupError, is_loopback, load_settings
from chinese_ten_service.site import Site
from chinese_ten_service.store.health import check_writable
from chinese_ten_service.store.schema import check_schema
from chinese_ten_service.tasks.celery_app import make_celery

STUCK_MAIL_SECONDS = 600


@click.command()
@click.option("--send-to", metavar="ADDRESS", help="Send a test mail to this address.")
@click.option("--round-trip", is_flag=True, help="Mail the reply address, and see it come back.")
@click.option("--wait", default=60, show_default=True, help="Seconds to wait for the round trip.")
@plain_errors()
def doctor(send_to: str | None, round_trip: bool, wait: int) -> None:
    """Check a deployment."""
    site = Site(load_settings())
    checks: dict[str, Callable[[Site], str]] = {
        "settings": _settings,
        "database": _database,
        "Redis": _redis,
        "sweep": _sweep,
        "outbox": _outbox,
        **MAIL_CHECKS,
    }
    if send_to:
        checks["test mail"] = partial(probe.send_test_mail, address=addresses.one_address(send_to))
    if round_trip:
        checks["round trip"] = partial(probe.round_trip, seconds=wait)
    failed = [name for name, check in checks.items() if not _passes(name, check, site)]
    if failed:
        raise click.ClickException(f"These need mending: {', '.join(failed)}.")


def _passes(name: str, check: Callable[[Site], str], site: Site) -> bool:
    try:
        with plain_errors():
            click.echo(f"ok    {name}: {check(site)}")
    except click.ClickException as problem:
        click.echo(f"FAIL  {name}: {problem.message}")
        return False
    except SendFailure as problem:
        click.echo(
            f"FAIL  {name}: Not taken: {problem}. Check the login, MAIL_FROM and the address."
        )
        return False
    return True


def _settings(site: Site) -> str:
    if site.settings.warnings:
        return f"valid. Warning: {' '.join(site.settings.warnings)}"
    url = urlsplit(site.settings.base_url)
    if url.scheme == "http" and not is_loopback(url.hostname or ""):
        return "valid, but links travel unencrypted: put a TLS proxy in front and use https."
    if url.scheme == "https" and not site.settings.trusted_proxies:
        return "valid. Behind a proxy, set TRUSTED_PROXIES or all visitors share one rate limit."
    return "valid."


def _database(site: Site) -> str:
    check_schema(site.database)
    check_writable(site.database)
    return f"{'SQLite' if site.database.is_sqlite else 'Postgres'}, with the current schema."


def _redis(site: Site) -> str:
    if not site.settings.redis_url:
        return "not used; `serve` has a broker of its own."
    try:
        with make_celery(site.settings).connection_for_write() as connection:
            connection.connect()
            is_verified = (connection.ssl or {}).get("ssl_cert_reqs") == ssl.CERT_REQUIRED
    except (RedisError, KombuError, OSError, ValueError) as error:
        raise SetupError(f"{error} Start Redis, or correct REDIS_URL.") from None
    if site.settings.redis_url.startswith("rediss:") and not is_verified:
        return "answers. Warning: its certificate is not verified. Add ?ssl_cert_reqs=required."
    return "answers."


def _sweep(site: Site) -> str:
    check_schema(site.database)
    with site.database.read() as db:
        age = sweep_age(db)
    if age > site.settings.tolerance.total_seconds():
        last = "has never run" if age == float("inf") else f"last ran {age:.0f} s ago"
        raise SetupError(f"It {last}. Start `chinese-ten serve`, or a `worker`.")
    return f"ran {age:.0f} s ago."


def _outbox(site: Site) -> str:
    check_schema(site.database)
    with site.database.read() as db:
        found = {name: figure.value for name, figure in collect_metrics(db, site.settings).items()}
    summary = f"{found['outbox_depth']} waiting, {found['mail_failed']} failed."
    if found["outbox_age_seconds"] > STUCK_MAIL_SECONDS:
        raise SetupError(f"{summary} Some is over 10 minutes old: see `chinese-ten mail failed`.")
    return summary
