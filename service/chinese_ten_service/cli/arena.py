"""The `arena` command: measure one bot against another, on every core."""

import importlib
import json
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import cache, partial
from pathlib import Path
from typing import cast

import click
from tqdm import tqdm

from chinese_ten.arena import BotFailure, Result, play_deck, summarise
from chinese_ten.bots import BOTS, Bot

MAX_DECKS = 100_000


@click.command()
@click.argument("bot", metavar="BOT")
@click.argument("opponent", metavar="BOT")
@click.option(
    "--players", type=click.IntRange(2, 4), default=2, show_default=True, help="Seats at the table."
)
@click.option(
    "--deals",
    type=click.IntRange(1, MAX_DECKS),
    default=100,
    show_default=True,
    help="Decks to play, each once from every seat.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed repeats a run.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(bot: str, opponent: str, players: int, deals: int, seed: int, as_json: bool) -> None:
    """Play the first bot against a table of the second.

    A BOT is random, greedy, counting, strong, or your own as module:function.
    """
    for name in (bot, opponent):
        _load(name)
    result = _measure(bot, opponent, players, deals, seed)
    if as_json:
        run = {"bot": bot, "opponent": opponent, "players": players, "deals": deals, "seed": seed}
        click.echo(json.dumps({**run, "over_par": result.over_par, "ci95": result.ci95}))
        return
    interval = "" if result.ci95 is None else f" ± {result.ci95:.2f} (95% interval)"
    click.echo(f"{bot} against {opponent}: {players} players, decks: {deals}, seed: {seed}")
    click.echo(f"Points over par per deal: {result.over_par:+.2f}{interval}")


def _measure(bot: str, opponent: str, players: int, decks: int, seed: int) -> Result:
    results = _results(partial(_play, bot, opponent, players, seed), decks)
    try:
        return summarise(list(tqdm(results, total=decks, unit="deck", leave=False)))
    except BotFailure as failure:
        raise click.ClickException(str(failure)) from None
    except BrokenProcessPool:
        raise click.ClickException("A bot ended the process that it was playing in.") from None


def _results(play: "partial[float]", decks: int) -> Iterator[float]:
    # Unlike multiprocessing.Pool, an executor notices a worker that dies. Ctrl-C ends the workers
    # quietly, where Python's own handler would have each print a traceback.
    pool = ProcessPoolExecutor(
        min(decks, os.cpu_count() or 1),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        yield from pool.map(play, range(decks), chunksize=1 + decks // 1000)
    finally:
        pool.shutdown(cancel_futures=True)


def _play(bot: str, opponent: str, players: int, seed: int, number: int) -> float:
    # Workers get names, since a bot made by a lambda or a factory cannot be pickled.
    with redirect_stdout(sys.stderr):  # A bot's own prints must not spoil the JSON.
        return play_deck(_load(bot), _load(opponent), players, seed, number)


@cache
def _load(name: str) -> Bot:
    if name in BOTS:
        return BOTS[name]
    module, _, function = name.partition(":")
    if not (module and function):
        raise click.ClickException(
            f"There is no bot called “{name}”. Choose {', '.join(BOTS)} or module:function."
        )
    bot = getattr(_import(module), function, None)
    if not callable(bot):
        raise click.ClickException(f"The module “{module}” has no function “{function}”.")
    return cast(Bot, bot)


def _import(module: str) -> object:
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            return importlib.import_module(module)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise click.ClickException(f"The module “{module}” cannot be imported ({cause}).") from None
