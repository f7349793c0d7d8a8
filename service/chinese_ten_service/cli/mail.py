"""The commands about mail: taking one in, and looking after those that did not go out."""

import sys

import click

from chinese_ten_service.cli.common import open_site, plain_errors
from chinese_ten_service.mail.inbound import incoming
from chinese_ten_service.mail.inbound.reader import MAX_MESSAGE_BYTES
from chinese_ten_service.notifications import outbox

TRY_AGAIN_LATER = 75  # EX_TEMPFAIL: the mail server keeps the message, and does not bounce it.


@click.command()
def receive() -> None:
    """Take one raw mail on standard input. Exit status 75 asks for another try."""
    raw = sys.stdin.buffer.read(MAX_MESSAGE_BYTES + 1)
    while sys.stdin.buffer.read(1 << 20):
        pass  # Read to the end, or the mail server counts the delivery as failed.
    try:
        with plain_errors():
            incoming.receive(open_site(), raw)
    except Exception as error:
        click.echo(f"Error: {error}", err=True)
        raise SystemExit(TRY_AGAIN_LATER) from None


@click.group()
def mail() -> None:
    """See and retry mail that has not gone out."""


@mail.command()
@plain_errors()
def failed() -> None:
    """List mail that failed or is being retried, with the reason."""
    with open_site().database.read() as db:
        for message, address in outbox.failing(db):
            about = f"{message.kind} to {address or 'a new address'}, game {message.game_id or '-'}"
            click.echo(f"{message.id}  {message.state:<7}  {about}: {message.reason}")


@mail.command()
@click.argument("ids", nargs=-1, metavar="[ID]...")
@plain_errors()
def retry(ids: tuple[str, ...]) -> None:
    """Try this mail again now, or all that `failed` lists. Stale mail is still dropped."""
    with open_site().database.write() as db:
        messages = {message.id: message for message, _address in outbox.failing(db)}
        for unknown in sorted(set(ids) - messages.keys()):
            raise click.ClickException(f"There is no failed mail with the id {unknown!r}.")
        for message_id in ids or messages:
            outbox.retry(messages[message_id])
    click.echo(f"Queued again: {len(ids or messages)}.")
