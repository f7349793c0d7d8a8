"""What the commands share: opening the site, and failing with a sentence."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import click
from sqlalchemy.exc import DatabaseError

from chinese_ten import GameError
from chinese_ten_service.common.errors import InvalidToken, UserError
from chinese_ten_service.game import repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.settings import SetupError, load_settings
from chinese_ten_service.site import Site
from chinese_ten_service.store.database import UNAVAILABLE, Job, Transaction
from chinese_ten_service.store.schema import check_schema


@contextmanager
def plain_errors() -> Iterator[None]:
    """A decorator or block that turns a known failure into one sentence and exit status 1."""
    try:
        yield
    except (SetupError, UserError, GameError) as error:
        raise click.ClickException(str(error)) from None
    except (*UNAVAILABLE, DatabaseError) as error:
        raise click.ClickException(database_trouble(error)) from None


def database_trouble(error: Exception) -> str:
    cause = str(getattr(error, "orig", error)).partition("\n")[0]
    return f"The database at DATABASE_URL cannot be used: {cause}"


def open_site() -> Site:
    site = Site(load_settings())
    check_schema(site.database)
    if site.settings.redis_url:
        site.database.on_commit = partial(_publish, site)
    return site


def find_game(db: Transaction, game_id: str) -> Table:
    try:
        return repository.read(db, By.ID, game_id)
    except InvalidToken:
        raise click.ClickException(f"There is no game with the id {game_id!r}.") from None


def _publish(site: Site, jobs: set[Job]) -> None:
    # Imported here, because Celery is slow to load and most commands leave it no work.
    from chinese_ten_service.tasks.celery_app import make_celery
    from chinese_ten_service.tasks.publisher import publish

    with make_celery(site.settings) as celery:
        publish(celery, jobs)
