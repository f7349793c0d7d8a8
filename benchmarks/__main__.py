"""The command line: run the chosen parts, and print one table."""

import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial

import click
import pytest

from benchmarks import clubs, mail, match, rest, scale, sittings, slow_mail, throughput
from benchmarks.report import BenchmarkError, Row, markdown, step
from benchmarks.rig import Rig

PARTS = (
    *("throughput", "latency", "reminders", "slow-mail"),
    *("scale", "match", "sittings", "clubs", "rest"),
)

Part = Callable[[Rig], Iterator[Row]]


def _part_names(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if unknown := [name for name in names if name not in PARTS]:
        raise click.BadParameter(f"{unknown[0]!r} is not one of {', '.join(PARTS)}.")
    return names


@click.command(context_settings={"show_default": True})
@click.option("--only", default=",".join(PARTS), callback=_part_names, metavar="NAME[,NAME]")
@click.option("--seconds", type=click.IntRange(1), default=8, help="How long each load runs.")
@click.option("--reminders", type=click.IntRange(1), default=10_000, help="How many come due.")
@click.option(
    "--games",
    type=click.IntRange(scale.BASELINE_GAMES),
    default=100_000,
    help="The size of the large database. A million need about 14 GB in the temporary folder.",
)
def main(only: list[str], seconds: int, reminders: int, games: int) -> None:
    """Measure the service, on servers that this command starts and stops."""
    parts: dict[str, Part] = {
        "throughput": partial(throughput.measure, seconds=seconds),
        "latency": partial(mail.latency, seconds=seconds),
        "reminders": partial(mail.reminders, due=reminders),
        "slow-mail": slow_mail.measure,
        "scale": partial(scale.measure, games=games),
        "match": match.measure,
        "sittings": sittings.measure,
        "clubs": clubs.measure,
        "rest": partial(rest.measure, seconds=seconds),
    }
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # So that the servers are stopped.
    rows: list[Row] = []
    try:
        with Rig() as rig:
            for name in only:
                with step(f"{name}, in all"):
                    rows.extend(parts[name](rig))
    except (BenchmarkError, pytest.skip.Exception) as error:  # A skip names a missing program.
        raise click.ClickException(str(error)) from None
    finally:
        if rows:
            click.echo(markdown(rows))


if __name__ == "__main__":
    main()
