"""`replay`: checking and showing records, with no database."""

import json
from pathlib import Path
from typing import Any

import click
from flask import Flask

from chinese_ten import BadRecord, Record, read_record
from chinese_ten.record import MAX_RECORD_BYTES
from chinese_ten.review import Review, review
from chinese_ten_service.common.validation import shown_name
from chinese_ten_service.i18n import catalogs, lessons, words
from chinese_ten_service.i18n.transcript import transcript


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(readable=False), metavar="FILE..."
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option("--review", "with_review", is_flag=True, help="Rate every decision too.")
@click.option("--language", type=click.Choice(catalogs.LANGUAGES), default=catalogs.ENGLISH)
def replay(files: tuple[str, ...], as_json: bool, with_review: bool, language: str) -> None:
    """Check records and show them move by move."""
    app = Flask(__name__)
    catalogs.install(app, lambda: language)
    with app.app_context():
        results = [_replay(file, as_json, with_review) for file in files]
    if not all(results):
        raise SystemExit(1)


def _replay(file: str, as_json: bool, with_review: bool) -> bool:
    try:
        with Path(file).open("rb") as stream:
            record = read_record(stream.read(MAX_RECORD_BYTES + 1))
    except (OSError, BadRecord) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        if as_json:
            click.echo(json.dumps({"file": file, "error": cause}))
        click.echo(f"Error: {click.format_filename(file)}: {cause}", err=True)
        return False
    rated = review(record.game, by_computer=record.by_computer) if with_review else None
    if as_json:
        click.echo(json.dumps({"file": file, **_summary(record, rated)}))
    else:
        click.echo(transcript(record, rated))
    return True


def _summary(record: Record, rated: Review | None) -> dict[str, Any]:
    game = record.game
    return {
        "players": record.names,
        "scores": game.scores,
        "par": game.par,
        "winners": game.winners,
        "commitments": [deal.commitment for deal in game.deals],
        **({"review": _explained(rated, record)} if rated else {}),
    }


def _explained(rated: Review, record: Record) -> dict[str, Any]:
    fields, names = rated.to_dict(), list(map(shown_name, record.names))
    for decision, written in zip(rated.decisions, fields["decisions"], strict=True):
        for reason, facts in zip(decision.reasons, written["reasons"], strict=True):
            facts["text"] = words.plain(lessons.reason(reason, names))
    return fields
