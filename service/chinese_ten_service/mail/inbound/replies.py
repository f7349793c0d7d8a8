"""Doing what a reply asks for, and stating the one answer that it gets."""

from chinese_ten import GameError
from chinese_ten.errors import N_
from chinese_ten.reading import resolve
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.game import actions, chat
from chinese_ten_service.links import ReplyToken
from chinese_ten_service.lobby import invitations
from chinese_ten_service.mail.inbound.reader import Intent
from chinese_ten_service.notifications.payloads import Answer, Note
from chinese_ten_service.notifications.routing import ReplyHandled
from chinese_ten_service.players.identity import LocaleHint
from chinese_ten_service.queries.seat_view import open_invitation, open_seat
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Seat

CHAT_LINES_PER_REPLY = 5

_UNREADABLE = N_("We could not read your mail: it is too large or too deeply nested.")
_NO_MOVE = N_("We could not find your move. Put just the card on a line of its own.")
_SAID = N_("Your message was passed on to the table.")


def act_at_table(db: Transaction, seat: Seat, token: ReplyToken, intent: Intent | None) -> None:
    if intent is None:
        _answer(db, seat, Answer(notes=((_UNREADABLE, {}),), refused=True))
        return
    notes = _say(db, seat, intent)
    try:
        if intent.moves:
            _move(db, seat, token, intent)
            _answer(db, seat, Answer(played=token.seq, notes=notes, command=intent.command))
        elif intent.chat or intent.command in ("help", "status", "resign"):
            _answer(db, seat, Answer(notes=notes, command=intent.command))
        else:
            raise UserError(_NO_MOVE)
    except (UserError, GameError) as error:
        _answer(db, seat, Answer(notes=(*notes, (error.template, error.params)), refused=True))


def answer_invitation(db: Transaction, seat: Seat, intent: Intent | None) -> None:
    key, command = seat.invitation_key, intent.command if intent else None
    try:
        if command == "yes":
            invitations.accept(db, key, None, LocaleHint())
            if open_invitation(db, key)[0].view:
                return  # The cards are dealt, so the mail with the hand is the answer.
            note = N_("You are in. We will mail you your hand once everyone has accepted.")
        elif command == "no":
            invitations.decline(db, key)
            note = N_("You have declined. We have told the host.")
        else:
            invitations.require_open(seat, open_invitation(db, key)[0].may_accept)
            note = N_("You are not in yet: we could not tell whether that was a yes.")
    except UserError as error:
        note = error.template
    _answer(db, seat, Answer(notes=((note, {}),), to_invitation=True))


def _say(db: Transaction, seat: Seat, intent: Intent) -> tuple[Note, ...]:
    try:
        for line in intent.chat[:CHAT_LINES_PER_REPLY]:
            chat.say(db, seat.link_key, line)
    except UserError as error:
        return ((error.template, error.params),)
    return ((_SAID, {}),) if intent.chat else ()


def _move(db: Transaction, seat: Seat, token: ReplyToken, intent: Intent) -> None:
    seq = token.seq or 0
    actions.require_turn(db, seat.link_key, seq, token.position)
    seen = open_seat(db, seat.link_key)[0].view
    assert seen, "it is this seat's turn"
    moves = {resolve(parsed, seen) for parsed in intent.moves}
    if len(moves) > 1 or intent.command in ("resign", "no"):
        raise UserError(N_("Your mail says more than one thing. Which move do you mean?"))
    actions.play(db, seat.link_key, seq, str(moves.pop()))


def _answer(db: Transaction, seat: Seat, answer: Answer) -> None:
    # The limit stops mail loops. A move needs none, as a game has only so many.
    if answer.played is not None or rate_limits.ANSWERS_PER_SEAT.allows(db, seat.id):
        db.emit(ReplyHandled(seat, answer))
