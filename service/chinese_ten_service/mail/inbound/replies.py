"""Doing what a reply asks for, and stating the one answer that it gets."""

from typing import Any

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.game import chat
from chinese_ten_service.jobs import inbox
from chinese_ten_service.jobs.retention import MAIL_KEPT
from chinese_ten_service.lobby import invitations
from chinese_ten_service.mail.inbound import commands, reader
from chinese_ten_service.mail.inbound.moves import Moves
from chinese_ten_service.mail.inbound.reader import Command, Intent
from chinese_ten_service.mail.inbound.reply import Reply
from chinese_ten_service.notifications import outbox
from chinese_ten_service.notifications.payloads import Answer, Note, Position
from chinese_ten_service.notifications.routing import ReplyHandled, ReplyRefused
from chinese_ten_service.players.identity import LocaleHint, correct_guessed_zone
from chinese_ten_service.queries.seat_view import open_invitation, open_seat
from chinese_ten_service.settings import Settings
from chinese_ten_service.store import counters
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Player, Seat

CHAT_LINES_PER_REPLY = 5

_SAID = N_("Your message was passed on to the table.")
_WAIT_FOR_THE_OTHERS = N_("You are in. We will mail you your hand once everyone has accepted.")
_PAUSE = N_(
    "That is many replies in one hour, so we will not answer more for a while. "
    "A card on a line of its own still plays."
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
        shown, self._question = self._what_it_answers()
        self._moves = Moves(db, self._seat.link_key, self._seat_view, shown)
        self._notes: list[Note] = []
        self._done: list[str] = []
        self._outcome: dict[str, Any] = {}

    def act(self) -> None:
        intent = self._reply.intent(self._seat_view)
        says_yes = self._question.is_question and intent.is_plain_yes
        if self._reply.is_reaction and not says_yes:
            return
        confirmed = self._confirmed_commands() if says_yes else []
        self._do_commands([*confirmed, *intent.commands], confirmed)
        self._say(intent)
        self._move(intent, says_yes)
        inbox.make_up_for_a_late_reading(self._db, self._seat.link_key, self._settings)
        self._done += _follow_clock(self._db, self._seat, self._reply)
        notes, outcome = (*self._notes, *self._moves.notes), self._outcome | self._moves.outcome
        _answer(self._db, self._seat, Answer(notes=notes, done=tuple(self._done), **outcome))

    def _what_it_answers(self) -> tuple[dict[int, Position], Answer]:
        """Where the deals stood in the mail that was answered, and what that mail asked."""
        token = self._reply.token
        if not token.question:
            return {self._seat_view.deal: Position(token.seq or 0, token.position)}, Answer()
        sent = outbox.find_answered(self._db, self._seat, token.question, token.seq)
        if sent is None:
            return {}, Answer()
        alone = {0: Position(token.seq or 0, sent.queued_at_position)}
        return sent.positions if self._seat_view.match else alone, sent.answer or Answer()

    def _confirmed_commands(self) -> list[Command]:
        """A confirmation works once, as its mail may be forwarded or answered again later."""
        token, wanted = self._reply.token, self._question.to_confirm
        key = f"confirmed/{token.key}/{token.seq}/{token.question}"
        if wanted and counters.count(self._db, key, 2 * MAIL_KEPT) > 1:
            self._notes.append((N_("That has been confirmed already."), {}))
            return []
        return [Command(*one) for one in wanted]

    def _do_commands(self, wanted: list[Command], confirmed: list[Command]) -> None:
        player, to_confirm = self._seat.player, []
        assert player, "only a person is mailed a token"
        is_owner = _is_from_owner(self._seat, self._reply)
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
            if (
                commands.reaches_beyond_seat(self._db, self._seat, player, command)
                and not is_trusted
            ):
                return False
        except UserError as error:
            raise CommandRefused(command, error) from None
        self._done.append(_perform(self._db, self._seat, player, command, self._settings))
        return True

    def _say(self, intent: Intent) -> None:
        try:
            for line in intent.chat[:CHAT_LINES_PER_REPLY]:
                chat.say(self._db, self._seat.link_key, line)
        except UserError as error:
            self._notes.append(_note(error))
        else:
            self._notes += [(_SAID, {})] if intent.chat else []

    def _move(self, intent: Intent, says_yes: bool) -> None:
        names_a_move = intent.names_a_card or bool(intent.by_deal)
        if self._question.offers and intent.consent is True and not names_a_move:
            self._moves.accept(self._question.offers, says_yes)
        elif names_a_move:
            self._moves.make(intent)
        elif not (says_yes or intent.asks_for_more):
            self._moves.refuse(UserError(self._reply.problem or reader.NO_MOVE))
        self._moves.queue(intent)


def answer_invitation(
    db: Transaction, settings: Settings, reply: Reply, refused: dict[Command, Note]
) -> None:
    seat_view, seat = open_invitation(db, reply.token.key)
    key, intent = seat.invitation_key, reply.intent(seat_view)
    done, notes = [], list(refused.values())
    for command in intent.commands if _is_from_owner(seat, reply) else ():
        if seat.player and command.name in commands.FOR_THE_ACCOUNT and command not in refused:
            done.append(_perform(db, seat, seat.player, command, settings))
    consent = intent.consent
    try:
        if consent:
            invitations.accept(db, key, None, LocaleHint())
            is_dealt = open_invitation(db, key)[0].view is not None
            note = N_("The cards are dealt") if is_dealt else _WAIT_FOR_THE_OTHERS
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
    if (
        done or notes or not (consent and open_invitation(db, key)[0].view)
    ):  # Or the hand is the answer.
        _answer(db, seat, Answer(notes=(*notes, (note, {})), done=tuple(done), to_invitation=True))


def answer_void_token(db: Transaction, player_id: str, error: UserError) -> None:
    if answer := within_limit(db, player_id, Answer(notes=(_note(error),))):
        db.emit(ReplyRefused(player_id, answer))


def _perform(
    db: Transaction, seat: Seat, player: Player, command: Command, settings: Settings
) -> str:
    try:
        commands.check(command)
        return commands.perform(db, seat, player, command, settings)
    except UserError as error:
        raise CommandRefused(command, error) from None


def _is_from_owner(seat: Seat, reply: Reply) -> bool:
    return seat.player is not None and seat.player.address == reply.headers.sender


def _follow_clock(db: Transaction, seat: Seat, reply: Reply) -> list[str]:
    player, offset = seat.player, reply.headers.utc_offset
    if (
        player
        and offset
        and _is_from_owner(seat, reply)
        and correct_guessed_zone(db, player.id, offset)
    ):
        return ["zone_guessed"]
    return []


def _answer(db: Transaction, seat: Seat, answer: Answer) -> None:
    if allowed := within_limit(db, seat.id, answer):
        db.emit(ReplyHandled(seat, allowed))


def within_limit(db: Transaction, who: str, answer: Answer) -> Answer | None:
    """The limit stops mail loops. A move needs none, as a game has only so many."""
    excess = 0 if answer.played is not None else rate_limits.ANSWERS_PER_SEAT.excess(db, who)
    if excess == 1:
        return answer.model_copy(update={"notes": (*answer.notes, (_PAUSE, {}))})
    return None if excess else answer


def _note(error: UserError) -> Note:
    return error.template, error.params
