"""The operator's commands about games."""

import re

import click
from tqdm import tqdm

from chinese_ten import write_record
from chinese_ten_service.cli.common import find_game, open_site, plain_errors
from chinese_ten_service.common.addresses import one_address, read_contacts
from chinese_ten_service.i18n.titles import random_title
from chinese_ten_service.jobs import integrity
from chinese_ten_service.lobby import create
from chinese_ten_service.lobby.options import LONGEST_TURN
from chinese_ten_service.queries.replay import record_of
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.models import Status

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def _seconds(_context: click.Context, _option: click.Parameter, text: str) -> int:
    found = re.fullmatch(r"(\d{1,9})([smhd])", text.strip().lower())
    seconds = int(found[1]) * _UNITS[found[2]] if found else 0
    if not create.OPERATOR_SHORTEST_TURN.total_seconds() <= seconds <= LONGEST_TURN.total_seconds():
        raise click.BadParameter(f"{text!r} is not a time from 5s to 14d, such as 90m, 12h or 3d.")
    return seconds


@click.command()
@click.argument("addresses", nargs=-1, required=True, metavar="ADDRESS ADDRESS...")
@click.option("--turn-time", default="3d", show_default=True, callback=_seconds)
@click.option("--deals", default=1, show_default=True)
@click.option("--together", is_flag=True, help="Play the deals side by side, each with its own id.")
@plain_errors()
def new(addresses: tuple[str, ...], turn_time: int, deals: int, together: bool) -> None:
    """Start a game at once, with no invitations, and print its id."""
    contacts = read_contacts("\n".join(addresses))
    if not 2 <= len(contacts) <= 4:
        raise click.ClickException("A game needs two to four addresses.")
    with open_site().database.write() as db:
        ids = create.start_at_once(db, contacts, random_title(), turn_time, deals, together)
    click.echo("\n".join(ids))


@click.command()
@click.argument("game")
@click.option("--match", is_flag=True, help="Of all the deals that ran side by side with it.")
@plain_errors()
def export(game: str, match: bool) -> None:
    """Print the record of a game that is over."""
    with open_site().database.read() as db:
        click.echo(write_record(record_of(find_game(db, game), match)))


@click.group()
def games() -> None:
    """List, inspect and check games."""


@games.command("list")
@click.option("--status", type=click.Choice([status.value for status in Status]))
@click.option("--player", metavar="ADDRESS", help="Only games with this player.")
@click.option("--limit", type=click.IntRange(1, 10**9), default=50, show_default=True)
@plain_errors()
def list_games(status: str | None, player: str | None, limit: int) -> None:
    """List games, the newest first."""
    with open_site().database.read() as db:
        for row in integrity.newest_games(db, status, player and one_address(player), limit):
            names = ", ".join(seat.name for seat in row.seats)
            click.echo(f"{row.id}  {row.created_at:%F}  {row.status:<9}  {row.title}: {names}")


@games.command()
@click.argument("game")
@plain_errors()
def show(game: str) -> None:
    """Show a game's seats and log. It prints no hidden card and no link."""
    with open_site().database.read() as db:
        click.echo("\n".join(integrity.describe(find_game(db, game))))


@games.command()
@click.option("--rebuild", is_flag=True, help="Mend the columns that differ from the log.")
@plain_errors()
def check(rebuild: bool) -> None:
    """Replay every log, and compare it with the columns derived from it."""
    database, wrong, checked = open_site().database, 0, 0
    total, game_ids = integrity.every_game(database)
    for game_id in tqdm(game_ids, total=total, unit="game"):
        finding = integrity.check_game(database, game_id, rebuild)
        checked += 1
        if finding:
            tqdm.write(f"{game_id}: {finding.problem}{' (mended)' if finding.mended else ''}")
            wrong += not finding.mended
    if wrong:
        raise click.ClickException(f"{wrong} of {checked} games do not agree with their logs.")
    click.echo(f"Games checked: {checked}. Each agrees with its log.")


@games.command()
@plain_errors()
def announce() -> None:
    """Announce every open turn again. Run it once after restoring Postgres from a backup."""
    with open_site().database.write() as db:
        checkpoints.put(db, checkpoints.RESTORED, None)
    click.echo("The next sweep announces every open turn again.")
