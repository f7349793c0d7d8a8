"""A reply to a club's own mail: sitting out, coming back or leaving."""

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.i18n.catalogs import in_every_language
from chinese_ten_service.mail.inbound import commands, reader
from chinese_ten_service.mail.inbound.reader import Command
from chinese_ten_service.mail.inbound.replies import CommandRefused, within_limit
from chinese_ten_service.mail.inbound.reply import Reply
from chinese_ten_service.notifications.payloads import Answer, Note
from chinese_ten_service.notifications.routing import ClubReplyHandled
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Member
from chinese_ten_service.store.records import Player

_NOTHING_DONE = N_("We found no command in your reply, so nothing was done or passed on.")


def answer_club_mail(
    db: Transaction, member: Member, player: Player, reply: Reply, refused: dict[Command, Note]
) -> None:
    """The answer goes to the member, who can undo anything that a forwarded mail has done."""
    if reply.is_reaction:
        return
    wanted = commands.in_lock_order(_commands_in(reply, member))
    is_owner, done = player.address == reply.headers.sender, []
    for command in (one for one in wanted if one not in refused):
        try:
            done += _perform(db, member.club_id, player, command, is_owner)
        except UserError as error:
            raise CommandRefused(command, error) from None
    is_understood = done or Command("help") in wanted  # Every answer says what can be replied.
    notes = tuple(refused.values()) or (
        () if is_understood else ((reply.problem or _NOTHING_DONE, {}),)
    )
    if answer := within_limit(db, member.id, Answer(notes=notes, done=tuple(done))):
        db.emit(ClubReplyHandled(member.club_id, player.id, answer))


def _commands_in(reply: Reply, member: Member) -> list[Command]:
    """The button's label is no command elsewhere, as it accepts an invitation."""
    labels = {label.lower() for label in in_every_language(N_("Deal me in")).values()}
    lines = ["back" if line.strip(" .!。！").lower() in labels else line for line in reply.lines]
    return list(reader.read_intent(lines, [member.name]).commands)


def _perform(
    db: Transaction, club_id: str, player: Player, command: Command, is_owner: bool
) -> list[str]:
    commands.check(command)
    if command.name in commands.FOR_THE_ACCOUNT and is_owner:
        return [commands.for_account(db, player, command)]
    if command.name not in (*commands.FOR_THE_CLUB, "back"):
        return []
    done = commands.for_club(db, club_id, player, command)
    if command.name == "back" and is_owner:
        commands.end_absence(db, player.id)
    return [done]
