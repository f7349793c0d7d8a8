"""The `chinese-ten` command."""

import os
from importlib import import_module
from typing import Any

import click

# Each is imported only when it is run: `arena` and `replay` need no database, and start sooner.
_COMMANDS = {
    "serve": "processes:serve",
    "worker": "processes:worker",
    "beat": "processes:beat",
    "migrate": "storage:migrate",
    "backup": "storage:backup",
    "move-to-postgres": "storage:move_to_postgres",
    "new": "games:new",
    "export": "games:export",
    "games": "games:games",
    "club": "clubs:club",
    "mail": "mail:mail",
    "receive": "mail:receive",
    "doctor": "doctor:doctor",
    "replay": "replay:replay",
    "arena": "arena:arena",
}


def _runs_here(command: str) -> bool:
    return hasattr(os, "register_at_fork") or command in ("replay", "arena")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(filter(_runs_here, _COMMANDS))

    def get_command(self, ctx: click.Context, cmd_name: str) -> Any:
        if cmd_name not in _COMMANDS:
            return None
        if not _runs_here(cmd_name):
            raise click.ClickException(
                "The service runs on Linux and macOS. On Windows, use WSL or Docker."
            )
        module, _, command = _COMMANDS[cmd_name].partition(":")
        return getattr(import_module(f"{__name__}.{module}"), command)


@click.group(cls=_Commands)
@click.version_option(package_name="chinese-ten")
def main() -> None:
    """Play Chinese Ten (撿紅點) by email."""
