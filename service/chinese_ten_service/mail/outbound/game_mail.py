"""Letters about a game that has been dealt."""

from collections.abc import Callable
from dataclasses import replace
from datetime import tzinfo
from typing import Any

from flask_babel import gettext as _
from flask_babel import ngettext
from markupsafe import escape

from chinese_ten_service.game import chat
from chinese_ten_service.game.repository import BY_IDS, sound_tables
from chinese_ten_service.game.table import Table
from chinese_ten_service.i18n import story, words
from chinese_ten_service.links import Links, Purpose, ReplyToken
from chinese_ten_service.mail.outbound.draft import Draft, Dropped, Link, Waiting
from chinese_ten_service.queries import game_lists
from chinese_ten_service.queries.seat_view import SeatView, seat_view_of
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import OutboxMessage, Seat
from chinese_ten_service.store.outbox import Kind

CHAT_LINES_MAILED = 8
CHAT_BYTES_MAILED = 2500  # Room for the longest line, while a mail stays under 40 kB.
GAMES_IN_A_DIGEST = 40


def subject(seat_view: SeatView) -> str:
    # Fixed words come first: a title such as "Out of office" would make replies look automatic.
    others = words.names(person.name for person in seat_view.others)
    return str(
        _(
            "Chinese Ten: %(title)s, with %(names)s",
            title=words.isolate(seat_view.title),
            names=others,
        )
    )


def game_mail(letter: OutboxMessage, table: Table, seat: Seat, links: Links, zone: tzinfo) -> Draft:
    answer = letter.details.get("answer") or {}
    seat_view = seat_view_of(table, seat, answer.get("played", letter.details.get("seq")))
    url = links.url(Purpose.SEAT, seat.link_key)
    draft = Draft(
        subject(seat_view),
        _("Result: %(verdict)s", verdict=story.state(seat_view))
        if seat_view.is_over
        else story.state(seat_view),
        Link(_button_label(seat_view), url),
        paragraphs=[words.fill(*note) for note in answer.get("notes", ())],
        seat_view=seat_view,
        shows_table=not seat_view.is_over,
        reply=ReplyToken(seat.link_key, table.game.seq),
        seat_id=seat.id,
        thread=seat.thread,
    )
    if finish := _FINISHERS.get(letter.kind):
        finish(draft, seat_view, letter.details, url)
    if letter.kind in (Kind.TURN, Kind.RESULT):
        draft.chat = _new_chat(table, seat)
    if draft.shows_table:
        draft.paragraphs += story.remarks(seat_view, zone)
        draft.closing += story.house_rules(seat_view.rules)
    return draft


def digest(db: Transaction, player_id: str | None, links: Links) -> Draft:
    games = game_lists.waiting_games(db, player_id)
    if not games:
        raise Dropped("no game is waiting")
    headline = ngettext("Your turn in %(num)d game", "Your turn in %(num)d games", len(games))
    draft = Draft(_("Your Chinese Ten games today"), headline)
    draft.button = Link(_("My games"), links.page("/games"))
    game_ids = [game.id for game in games[:GAMES_IN_A_DIGEST]]
    tables = sound_tables(BY_IDS.read_all(db, game_ids))
    for table in sorted(tables, key=lambda table: game_ids.index(table.row.id)):
        seat = table.seat_of(player_id)
        seat_view = seat_view_of(table, seat)
        if (
            seat and seat_view.my_turn and seat_view.deadline
        ):  # They may have moved this very moment.
            url = links.url(Purpose.SEAT, seat.link_key)
            draft.digest.append(Waiting(seat_view, url, ReplyToken(seat.link_key, table.game.seq)))
    return draft


def _new_chat(table: Table, seat: Seat) -> list[chat.Line]:
    said = chat.lines(table, CHAT_LINES_MAILED, after=seat.chat_mailed)
    lines = [line for line in said if line.seat != seat.number]
    while sum(len(escape(line.text).encode()) for line in lines) > CHAT_BYTES_MAILED:
        del lines[0]
    return lines


def _button_label(seat_view: SeatView) -> str:
    """Gmail folds text that repeats within a thread, so the label names the turn."""
    if seat_view.view is None or seat_view.is_over:
        return str(_("See the final table"))
    turn = seat_view.view.seq // 2 + 1
    if seat_view.my_turn:
        return str(_("Play turn %(n)s", n=turn))
    return str(_("See the table at turn %(n)s", n=turn))


def other_games(count: int) -> list[str]:
    text = ngettext("%(num)d other game waits for you.", "%(num)d other games wait for you.", count)
    return [text] if count else []


def _dealt(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    draft.headline = _("The cards are dealt")
    if not seat_view.my_turn:
        draft.paragraphs.append(_("Here is your hand. We will write when it is your turn."))


def _reminder(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    draft.headline = _("Reminder: it is still your turn")


def _warning(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    draft.headline = _("Last warning: your time is nearly up")
    draft.paragraphs.append(story.on_timeout(seat_view.on_timeout))


def _nudge(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    who = words.name(seat_view.people[details["by"]].name)
    draft.headline = _("Your turn: a nudge from %(name)s", name=who)


def _more_time(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    who = words.name(seat_view.people[details["by"]].name)
    draft.headline = _("Your turn: %(name)s gave you more time", name=who)


def _timeout(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    draft.headline = _("Time ran out, so the computer played your turn")
    if seat_view.me and seat_view.me.has_stand_in:
        draft.paragraphs.append(_("The computer now plays for you, until you take your seat back."))
        draft.button = Link(_("Take my seat back"), url)


def _new_link(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    draft.headline = _("Your new link")
    draft.paragraphs.append(_("Links in earlier mail about this game no longer work."))


def _result(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    draft.paragraphs += filter(None, [story.early_end(seat_view.ended, seat_view.people)])
    draft.button = Link(_("See the final table"), url)
    draft.links = [
        Link(_("Replay the game"), f"{url}/history"),
        Link(_("Rematch"), f"{url}/rematch"),
    ]


def _answer(draft: Draft, seat_view: SeatView, details: dict[str, Any], url: str) -> None:
    answer = details["answer"]
    if (played := answer.get("played")) is not None:
        draft.shows_table = (
            seat_view.my_turn and seat_view.view is not None and seat_view.view.seq == played + 1
        )
        draft.headline = draft.headline if draft.shows_table else _("Your move is played")
        draft.seat_view = replace(seat_view, recent=seat_view.recent[: 2 - played % 2], results=())
    if answer.get("refused"):
        draft.headline = _("Nothing was played")
    if answer.get("command") == "help":
        draft.paragraphs += _commands()
    if answer.get("command") == "resign" and not seat_view.is_over:
        draft.paragraphs.append(_("You have not resigned yet. Open the link to confirm it."))
        draft.button, draft.shows_table = Link(_("Resign…"), f"{url}/resign"), False


def _commands() -> list[str]:
    return [
        _("To move, put a card on a line of its own. Add a second card to say which it takes."),
        _("Start a line with “say” and a space to talk to the table. Nothing else is passed on."),
        _("A card is its rank and then its suit: S for ♠, H for ♥, D for ♦ and C for ♣."),
        _("“status” shows the game, “help” shows this, and “resign” sends a link to give up."),
    ]


_FINISHERS: dict[str, Callable[[Draft, SeatView, dict[str, Any], str], None]] = {
    Kind.DEALT: _dealt,
    Kind.REMINDER: _reminder,
    Kind.WARNING: _warning,
    Kind.NUDGE: _nudge,
    Kind.MORE_TIME: _more_time,
    Kind.TIMEOUT: _timeout,
    Kind.NEW_LINK: _new_link,
    Kind.RESULT: _result,
    Kind.ANSWER: _answer,
}
