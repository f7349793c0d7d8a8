"""What a mail says in answer to a reply."""

from dataclasses import replace
from datetime import tzinfo

from flask_babel import gettext as _

from chinese_ten.notation import parse_move
from chinese_ten_service.i18n import clubs, story, words
from chinese_ten_service.links import POSITION_LENGTH, ReplyToken
from chinese_ten_service.mail.outbound.draft import Draft, Link
from chinese_ten_service.notifications.channel import AboutGame, Notification, Recipient
from chinese_ten_service.notifications.payloads import Answer, Reply
from chinese_ten_service.queries.seat_view import SeatView


def add_answer(
    draft: Draft, notification: Notification, answer: Answer, about: AboutGame, url: str
) -> None:
    seat_view = draft.seat_view or about.seat_view
    draft.paragraphs += [words.fill(*note) for note in answer.notes]
    draft.paragraphs += [what_was_done(word, notification.to) for word in answer.done]
    if answer.played is not None and isinstance(notification.payload, Reply):
        _show_own_move(draft, answer.played, seat_view)
    if seat_view.next_move and not seat_view.match:
        draft.paragraphs.append(story.queued(seat_view).striptags())
    if answer.queued_in:
        draft.hints.append(_("To take it back, reply “cancel next”."))
    if answer.refused and answer.played is None:
        draft.headline = _("Nothing was played")
    if answer.command == "help":
        draft.paragraphs += _help() + ([clubs.hint(is_in=True)] if seat_view.club_id else [])
    if {"sit_out", "leave"} & set(answer.done):
        draft.hints.append(clubs.hint(is_in=False))
    if answer.command == "resign" and not seat_view.is_over:
        draft.paragraphs.append(_("You have not resigned yet. Open the link to confirm it."))
        draft.button, draft.shows_table = Link(_("Resign…"), f"{url}/resign"), False
    if answer.is_question:
        _ask(draft, notification, answer, about)
    elif seat_view.deadline and not seat_view.my_turn and answer.command == "status":
        draft.hints.append(_waiting_hint())


def zone_hint(zone: tzinfo) -> str:
    text = _("Times are shown for %(zone)s. If that is wrong, reply with your city: “zone Taipei”.")
    return str(text % {"zone": words.place(zone)})


def question(offer: str) -> list[str]:
    move = parse_move(offer)
    card, taken = words.card(move.card).striptags(), words.cards(move.captured).striptags()
    named = _("%(card)s takes %(cards)s", card=card, cards=taken) if taken else card
    return [
        _("Did you mean %(move)s?", move=named),
        _("Reply “yes” to play it. Nothing has been played yet."),
    ]


def _show_own_move(draft: Draft, played: int, seat_view: SeatView) -> None:
    if seat_view.match:  # Each deal tells its own story.
        draft.headline = draft.headline if seat_view.my_turn else _("Your move is played")
        return
    draft.shows_table = seat_view.my_turn and seat_view.seq == played + 1
    draft.headline = draft.headline if draft.shows_table else _("Your move is played")
    own_turn = [laid for turn in story.turns(seat_view.recent)[:1] for laid in turn]
    draft.seat_view = replace(seat_view, recent=tuple(own_turn), results=())
    if (
        seat_view.deadline
        and not seat_view.my_turn
        and own_turn[0].turn_number <= len(seat_view.people)
    ):
        draft.hints.append(_waiting_hint())  # After a player's first move only.


def _ask(draft: Draft, notification: Notification, answer: Answer, about: AboutGame) -> None:
    """The headline is the preview text too, so the card stands below it."""
    seq = notification.payload.queued_at_seq
    if not about.deals and answer.offers and seq == about.seat_view.seq:
        draft.paragraphs += question(answer.offers[0])
    elif not (answer.to_confirm or (about.deals and answer.offers)):
        return
    if answer.to_confirm:
        draft.paragraphs.append(_("Your reply came from another address, and asks for this:"))
        draft.paragraphs += [_wanted(*command) for command in answer.to_confirm]
        draft.paragraphs.append(
            _("Reply “yes” to confirm it. If it was not you, ignore this mail.")
        )
    draft.headline = _("Please confirm")
    draft.reply = ReplyToken(about.seat.link_key, seq, question=notification.id[:POSITION_LENGTH])


def _wanted(command: str, argument: str) -> str:
    labels = {
        "away": _("Days away"),
        "zone": _("Time zone"),
        "back": _("I am back"),
        "stop": _("No mail"),
        "resume": _("Resume my mail"),
        "rematch": _("Rematch"),
        "sit_out": _("Sit out"),
        "leave": _("Leave the club"),
        "leave_club": _("Leave the club"),
    }
    return str(labels[command] + (words.colon() + words.isolate(argument) if argument else ""))


def what_was_done(word: str, to: Recipient) -> str:
    until, zone = to.player.away_until if to.player else None, to.zone
    plays_on = _("A game that is under way plays on.")
    sentences = {
        "away": _("Your clocks are held until %(day)s.", day=words.day(until, zone))
        if until
        else _("Saved."),
        "back": _("Welcome back."),
        "back_in_club": clubs.state("active"),
        "sit_out": f"{clubs.state('sitting-out')} {plays_on}",
        "leave": f"{clubs.state('left')} {plays_on}",
        "cancel_next": _("No move is queued."),
        "more_time": _("You gave them more time."),
        "nudge": _("Nudge sent."),
        "nudge_unsent": _(
            "They do not get nudges by mail. You could try the chat, or reach them another way."
        ),
        "rematch": _("You are in the rematch. It is played if the others accept too."),
        "zone": _("Times are now shown for %(zone)s.", zone=words.place(zone)),
        "zone_guessed": zone_hint(zone),
        "stop": _(
            "We have stopped your game mail. Your clocks still run. Reply “resume” to get it again."
        ),
        "resume": _("Your game mail is on again."),
    }
    return str(sentences[word])


def _waiting_hint() -> str:
    return str(_("While you wait, you can reply “nudge”, or “more time” to give them some."))


def _help() -> list[str]:
    return [
        _("To move, put a card on a line of its own. Add a second card to say which it takes."),
        _("Start a line with “say” and a space to talk to the table. Nothing else is passed on."),
        _("A card is its rank and then its suit: S for ♠, H for ♥, D for ♦ and C for ♣."),
        _("“status” shows the game, “help” shows this, and “resign” sends a link to give up."),
        _("“nudge” and “more time” are for a late player, and “rematch” is for a finished game."),
        _("“away 7” holds your clocks for 7 days. “back” ends that, or sends a stand-in away."),
        _("While you wait, “next QS” queues that card, and “cancel next” takes it back."),
        _("“zone Taipei” sets your time zone, and “stop” stops your game mail."),
    ]
