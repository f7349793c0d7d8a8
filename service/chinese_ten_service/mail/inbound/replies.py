"""Doing what a reply asks for, and queuing the one answer that it gets."""

from typing import Any

from chinese_ten import GameError, view
from chinese_ten.errors import N_
from chinese_ten.reading import resolve
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.game import actions, chat
from chinese_ten_service.game.table import Table
from chinese_ten_service.lobby import invitations
from chinese_ten_service.mail.inbound.reader import Intent
from chinese_ten_service.players.identity import LocaleHint
from chinese_ten_service.store.models import Seat, Status
from chinese_ten_service.store.outbox import Kind

CHAT_LINES_PER_REPLY = 5
Note = tuple[str, dict[str, object]]

_UNREADABLE = N_("We could not read your mail: it is too large or too deeply nested.")
_NO_MOVE = N_("We could not find your move. Put just the card on a line of its own.")
_SAID = N_("Your message was passed on to the table.")


def act_at_table(table: Table, seat: Seat, seq: int, intent: Intent | None) -> None:
    if intent is None:
        _answer(table, seat, notes=[(_UNREADABLE, {})], refused=True)
        return
    notes = _say(table, seat, intent)
    try:
        if intent.moves:
            _move(table, seat, seq, intent, notes)
        elif intent.chat or intent.command in ("help", "status", "resign"):
            _answer(table, seat, notes=notes, command=intent.command)
        else:
            raise UserError(_NO_MOVE)
    except (UserError, GameError) as error:
        _answer(table, seat, notes=[*notes, (error.template, error.params)], refused=True)


def answer_invitation(table: Table, seat: Seat, intent: Intent | None) -> None:
    command = intent.command if intent else None
    try:
        invitations.require_open(table, seat)
    except UserError as refusal:
        _answer(table, seat, notes=[(refusal.template, {})], to_invitation=True)
        return
    if command == "yes":
        invitations.accept(table, seat, None, LocaleHint())
        note = N_("You are in. We will mail you your hand once everyone has accepted.")
    elif command == "no":
        invitations.decline(table, seat)
        note = N_("You have declined. We have told the host.")
    else:
        note = N_("You are not in yet: we could not tell whether that was a yes.")
    if table.row.status == Status.WAITING and not table.game.deals:  # Else the hand is the answer.
        _answer(table, seat, notes=[(note, {})], to_invitation=True)


def _say(table: Table, seat: Seat, intent: Intent) -> list[Note]:
    try:
        for line in intent.chat[:CHAT_LINES_PER_REPLY]:
            chat.say(table, seat, line)
    except UserError as refusal:
        return [(refusal.template, refusal.params)]
    return [(_SAID, {})] if intent.chat else []


def _move(table: Table, seat: Seat, seq: int, intent: Intent, notes: list[Note]) -> None:
    actions.require_turn(table, seat, seq)
    seen = view(table.game, seat.number)
    moves = {resolve(parsed, seen) for parsed in intent.moves}
    if len(moves) > 1 or intent.command in ("resign", "no"):
        raise UserError(N_("Your mail says more than one thing. Which move do you mean?"))
    answer = {"played": seq, "notes": notes, "command": intent.command}
    actions.play(table, seat, seq, str(moves.pop()), answer)
    # When the player opens the next turn too, its announcement carries the answer.
    # Otherwise it is not capped: a game has only so many moves, so no loop can form.
    if table.seat_to_move is not seat or table.game.seq % 2:
        table.mail(Kind.ANSWER, seat, answer=answer)


def _answer(table: Table, seat: Seat, **answer: Any) -> None:
    if rate_limits.ANSWERS_PER_SEAT.allows(table.db, seat.id):
        table.mail(Kind.ANSWER, seat, answer=answer)
