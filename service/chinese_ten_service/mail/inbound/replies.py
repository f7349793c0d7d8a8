"""Doing what a reply asks for, and stating the one answer that it gets."""

from typing import Any

from chinese_ten import GameError
from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.game import actions, chat
from chinese_ten_service.jobs import inbox
from chinese_ten_service.lobby import invitations
from chinese_ten_service.mail.inbound import commands, reader
from chinese_ten_service.mail.inbound.reader import Command, Intent
from chinese_ten_service.mail.inbound.reply import Reply
from chinese_ten_service.notifications import outbox
from chinese_ten_service.notifications.payloads import Answer, Note
from chinese_ten_service.notifications.routing import ReplyHandled, ReplyRefused
from chinese_ten_service.players.identity import LocaleHint, correct_guessed_zone
from chinese_ten_service.queries.seat_view import open_invitation, open_seat
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Player, Seat

CHAT_LINES_PER_REPLY = 5

_SAID = N_("Your message was passed on to the table.")
_PAUSE = N_(
    "That is many replies in one hour, so we will not answer more for a while. A move still counts."
)


class CommandRefused(Exception):
    """A command may have been half done, so the reply must be taken again in a new transaction."""

    def __init__(self, command: Command, error: UserError) -> None:
        self.command, self.note = command, _note(error)


class AtTable:
    """One reply to mail about a game that has been dealt."""

    def __init__(
        self, db: Transaction, settings: Settings, reply: Reply, refused: dict[Command, Note]
    ) -> None:
        self._db, self._settings, self._reply, self._refused = db, settings, reply, refused
        self._seat_view, self._seat = open_seat(db, reply.token.key)
        self._position, self._question = reply.token.position, Answer()
        if reply.token.question:
            asked = outbox.find_question(db, self._seat, reply.token.question)
            self._position = (asked.queued_at_position if asked else None) or "unknown"
            self._question = (asked.answer if asked else None) or Answer()
        self._notes: list[Note] = []
        self._done: list[str] = []
        self._outcome: dict[str, Any] = {}

    def act(self) -> None:
        intent = self._reply.intent(self._seat_view)
        says_yes = self._question.is_question and intent.is_plain_yes
        if self._reply.is_reaction and not says_yes:
            return
        confirmed = [Command(*one) for one in self._question.to_confirm if says_yes]
        self._do_commands([*confirmed, *intent.commands], confirmed)
        self._say(intent)
        try:
            self._move(intent, says_yes, is_all=not (confirmed or intent.commands or intent.chat))
        except (UserError, GameError) as error:
            self._notes.append(_note(error))
            self._outcome["refused"] = True
        inbox.make_up_for_a_late_reading(self._db, self._seat.link_key, self._settings)
        self._done += _follow_clock(self._db, self._seat, self._reply)
        _answer(
            self._db,
            self._seat,
            Answer(notes=tuple(self._notes), done=tuple(self._done), **self._outcome),
        )

    def _do_commands(self, wanted: list[Command], confirmed: list[Command]) -> None:
        player, to_confirm = self._seat.player, []
        assert player, "only a person is mailed a token"
        is_owner = player.address == self._reply.headers.sender
        for command in commands.in_lock_order(wanted):
            if command in self._refused:
                self._notes.append(self._refused[command])
            elif command.name in commands.ONLY_SHOWN:
                self._outcome["command"] = command.name
            elif not self._perform(command, player, is_owner or command in confirmed):
                to_confirm.append(command)
        self._outcome["to_confirm"] = tuple(to_confirm)

    def _perform(self, command: Command, player: Player, is_trusted: bool) -> bool:
        try:
            commands.check(command)
            if commands.reaches_beyond_seat(command, player) and not is_trusted:
                return False
            self._done.append(
                commands.perform(self._db, self._seat, player, command, self._settings)
            )
        except UserError as error:
            raise CommandRefused(command, error) from None
        return True

    def _say(self, intent: Intent) -> None:
        try:
            for line in intent.chat[:CHAT_LINES_PER_REPLY]:
                chat.say(self._db, self._seat.link_key, line)
        except UserError as error:
            self._notes.append(_note(error))
        else:
            self._notes += [(_SAID, {})] if intent.chat else []

    def _move(self, intent: Intent, says_yes: bool, is_all: bool) -> None:
        """`is_all`: the reply asks for nothing else, so it was meant as a move."""
        key, seq, offered = self._seat.link_key, self._reply.token.seq or 0, self._question.offer
        answers_offer = offered is not None and intent.consent is True and not intent.names_a_card
        if not (answers_offer or intent.names_a_card):
            if is_all:
                raise UserError(self._reply.problem or reader.NO_MOVE)
            return
        actions.require_turn(self._db, key, seq, self._position)
        seen = open_seat(self._db, key)[0].view
        assert seen, "it is this seat's turn"
        move, is_certain = (
            (offered, says_yes) if answers_offer else reader.choose_move(intent.lines, seen)
        )
        if is_certain and Command("resign") not in intent.commands:
            actions.play(self._db, key, seq, str(move))
            self._outcome["played"] = seq
        else:
            self._outcome["offer"] = str(move)


def answer_invitation(db: Transaction, reply: Reply) -> None:
    seat_view, seat = open_invitation(db, reply.token.key)
    key, consent = seat.invitation_key, reply.intent(seat_view).consent
    try:
        if consent:
            invitations.accept(db, key, None, LocaleHint())
            note = N_("You are in. We will mail you your hand once everyone has accepted.")
        elif consent is False and not reply.is_reaction:
            invitations.decline(db, key)
            note = N_("You have declined. We have told the host.")
        else:
            invitations.require_open(seat, seat_view.may_accept)
            note = reply.problem or N_(
                "You are not in yet: we could not tell whether that was a yes."
            )
    except UserError as error:
        consent, note = None, error.template
    _follow_clock(db, seat, reply)
    if not (consent and open_invitation(db, key)[0].view):  # Or the hand is the answer.
        _answer(db, seat, Answer(notes=((note, {}),), to_invitation=True))


def answer_void_token(db: Transaction, player_id: str, error: UserError) -> None:
    if answer := _within_limit(db, player_id, Answer(notes=(_note(error),))):
        db.emit(ReplyRefused(player_id, answer))


def _follow_clock(db: Transaction, seat: Seat, reply: Reply) -> list[str]:
    player, offset = seat.player, reply.headers.utc_offset
    is_theirs = player is not None and player.address == reply.headers.sender
    if player and offset and is_theirs and correct_guessed_zone(db, player.id, offset):
        return ["zone_guessed"]
    return []


def _answer(db: Transaction, seat: Seat, answer: Answer) -> None:
    if allowed := _within_limit(db, seat.id, answer):
        db.emit(ReplyHandled(seat, allowed))


def _within_limit(db: Transaction, who: str, answer: Answer) -> Answer | None:
    """The limit stops mail loops. A move needs none, as a game has only so many."""
    excess = 0 if answer.played is not None else rate_limits.ANSWERS_PER_SEAT.excess(db, who)
    if excess == 1:
        return answer.model_copy(update={"notes": (*answer.notes, (_PAUSE, {}))})
    return None if excess else answer


def _note(error: UserError | GameError) -> Note:
    return error.template, error.params
