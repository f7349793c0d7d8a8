"""The commands about the database as a whole."""

from pathlib import Path

import click
from tqdm import tqdm

from chinese_ten_service.cli.common import open_site, plain_errors
from chinese_ten_service.settings import load_settings
from chinese_ten_service.site import Site
from chinese_ten_service.store import copying, schema
from chinese_ten_service.store.database import Database


@click.command()
@plain_errors()
def migrate() -> None:
    """Bring the database to the current schema."""
    schema.migrate(Database(load_settings().database_url))
    click.echo("The database is up to date.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@plain_errors()
def backup(file: Path) -> None:
    """Copy the SQLite database safely, even while it is in use."""
    site = open_site()
    copying.back_up(site.database, file)
    click.echo(f"Saved {file}. Links in old mail also need the secret: {_secret_place(site)}.")


@click.command("move-to-postgres")
@click.argument("url")
@plain_errors()
def move_to_postgres(url: str) -> None:
    """Copy the whole SQLite database into an empty Postgres database."""
    site = open_site()
    target = Database(
        load_settings(database_url=url, secret_key=site.settings.secret_key).database_url
    )
    with tqdm(unit="row") as progress:
        copying.copy_everything(site.database, target, progress.update)
    click.echo(f"Done. Now set DATABASE_URL to it, and SECRET_KEY to {_secret_place(site)}.")


def _secret_place(site: Site) -> str:
    kept = site.settings.data_dir / "secret-key"
    is_in_use = kept.is_file() and kept.read_text().strip() == site.settings.secret_key
    return f"the text in {kept}" if is_in_use else "your present SECRET_KEY"
