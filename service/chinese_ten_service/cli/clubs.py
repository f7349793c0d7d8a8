"""The operator's commands about clubs."""

import json

import click

from chinese_ten_service.cli.common import open_site, plain_errors
from chinese_ten_service.clubs import membership, organising, rounds, scores
from chinese_ten_service.clubs.organising import ClubRules
from chinese_ten_service.clubs.standings import standings as standings_of
from chinese_ten_service.common.addresses import read_contacts
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Club


@click.group()
def club() -> None:
    """Make clubs, deal their rounds and show their standings."""


@club.command()
@click.argument("name")
@click.argument("addresses", nargs=-1, required=True, metavar="ADDRESS...")
@plain_errors()
def new(name: str, addresses: tuple[str, ...]) -> None:
    """Make a club with these members, the first as organiser, and print its id."""
    contacts = [contact for text in addresses for contact in read_contacts(text)]
    if not contacts:
        raise click.ClickException("A club needs at least its organiser's address.")
    with open_site().database.write() as db:
        club_id = organising.start_with_members(db, ClubRules(name), contacts)
    click.echo(club_id)


@club.command("round")
@click.argument("club_id", metavar="CLUB")
@plain_errors()
def deal_round(club_id: str) -> None:
    """Deal a round now, and print each deal's game id."""
    with open_site().database.write() as db:
        game_ids = rounds.deal_now(db, membership.lock_club(db, _find(db, club_id).id))
    click.echo("\n".join(game_ids))


@club.command()
@click.argument("club_id", metavar="CLUB")
@click.option("--season", type=click.IntRange(1, 10**6), help="An earlier one.")
@click.option("--json", "as_json", is_flag=True)
@plain_errors()
def standings(club_id: str, season: int | None, as_json: bool) -> None:
    """Show the standings, in mean points over par a deal."""
    with open_site().database.read() as db:
        current = _find(db, club_id).season
        if season and season > current:
            raise click.ClickException(f"The club's latest season is {current}.")
        ranks = standings_of(db, club_id, season or current)
    if as_json:
        fields = ("rank", "name", "deals", "over_par", "margin", "play", "luck")
        click.echo(
            json.dumps(
                [{name: getattr(one, name) for name in fields} for one in ranks],
                ensure_ascii=False,
                indent=1,
            )
        )
        return
    for one in ranks:
        figure = f"{one.over_par:+6.1f} ±{one.margin:<3.0f}" if one.margin else ""
        click.echo(f"{one.rank or '':>3} {figure:<11} {one.deals:>4} deals  {one.name}")


@club.command()
@click.argument("club_id", metavar="CLUB")
@plain_errors()
def rebuild(club_id: str) -> None:
    """Compute the standings again from the logs and the reviews."""
    database = open_site().database
    with database.read() as db:
        _find(db, club_id)
    click.echo(f"Tables scored: {scores.rebuild(database, club_id)}.")


def _find(db: Transaction, club_id: str) -> Club:
    if found := db.get(Club, club_id):
        return found
    raise click.ClickException(f"There is no club with the id {club_id!r}.")
