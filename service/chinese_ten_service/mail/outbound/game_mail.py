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
from chinese_ten_service.queries.seat_view import Scene, scene_of
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Letter, Seat
from chinese_ten_service.store.outbox import Kind

CHAT_LINES_MAILED = 8
CHAT_BYTES_MAILED = 2500  # Room for the longest line, while a mail stays under 40 kB.
GAMES_IN_A_DIGEST = 40


def subject(scene: Scene) -> str:
    # Fixed words come first: a title such as "Out of office" would make replies look automatic.
    others = words.names(person.name for person in scene.others)
    return str(
        _("Chinese Ten: %(title)s, with %(names)s", title=words.isolate(scene.title), names=others)
    )


def game_letter(letter: Letter, table: Table, seat: Seat, links: Links, zone: tzinfo) -> Draft:
    answer = letter.details.get("answer") or {}
    scene = scene_of(table, seat, answer.get("played", letter.details.get("seq")))
    url = links.url(Purpose.SEAT, seat.link_key)
    draft = Draft(
        subject(scene),
        _("Result: %(verdict)s", verdict=story.state(scene))
        if scene.is_over
        else story.state(scene),
        Link(_button_label(scene), url),
        paragraphs=[words.fill(*note) for note in answer.get("notes", ())],
        scene=scene,
        shows_table=not scene.is_over,
        reply=ReplyToken(seat.link_key, table.game.seq),
        seat_id=seat.id,
        thread=seat.thread,
    )
    if finish := _FINISHERS.get(letter.kind):
        finish(draft, scene, letter.details, url)
    if letter.kind in (Kind.TURN, Kind.RESULT):
        draft.chat = _new_chat(table, seat)
    if draft.shows_table:
        draft.paragraphs += story.remarks(scene, zone)
        draft.closing += story.house_rules(scene.rules)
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
        scene = scene_of(table, seat)
        if seat and scene.my_turn and scene.deadline:  # They may have moved this very moment.
            url = links.url(Purpose.SEAT, seat.link_key)
            draft.digest.append(Waiting(scene, url, ReplyToken(seat.link_key, table.game.seq)))
    return draft


def _new_chat(table: Table, seat: Seat) -> list[chat.Line]:
    said = chat.lines(table, CHAT_LINES_MAILED, after=seat.chat_mailed)
    lines = [line for line in said if line.seat != seat.number]
    while sum(len(escape(line.text).encode()) for line in lines) > CHAT_BYTES_MAILED:
        del lines[0]
    return lines


def _button_label(scene: Scene) -> str:
    """Gmail folds text that repeats within a thread, so the label names the turn."""
    if scene.view is None or scene.is_over:
        return str(_("See the final table"))
    turn = scene.view.seq // 2 + 1
    if scene.my_turn:
        return str(_("Play turn %(n)s", n=turn))
    return str(_("See the table at turn %(n)s", n=turn))


def other_games(count: int) -> list[str]:
    text = ngettext("%(num)d other game waits for you.", "%(num)d other games wait for you.", count)
    return [text] if count else []


def _dealt(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    draft.headline = _("The cards are dealt")
    if not scene.my_turn:
        draft.paragraphs.append(_("Here is your hand. We will write when it is your turn."))


def _reminder(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    draft.headline = _("Reminder: it is still your turn")


def _warning(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    draft.headline = _("Last warning: your time is nearly up")
    draft.paragraphs.append(story.on_timeout(scene.on_timeout))


def _nudge(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    who = words.name(scene.people[details["by"]].name)
    draft.headline = _("Your turn: a nudge from %(name)s", name=who)


def _more_time(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    who = words.name(scene.people[details["by"]].name)
    draft.headline = _("Your turn: %(name)s gave you more time", name=who)


def _timeout(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    draft.headline = _("Time ran out, so the computer played your turn")
    if scene.me and scene.me.has_stand_in:
        draft.paragraphs.append(_("The computer now plays for you, until you take your seat back."))
        draft.button = Link(_("Take my seat back"), url)


def _new_link(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    draft.headline = _("Your new link")
    draft.paragraphs.append(_("Links in earlier mail about this game no longer work."))


def _result(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    draft.paragraphs += filter(None, [story.early_end(scene.ended, scene.people)])
    draft.button = Link(_("See the final table"), url)
    draft.links = [
        Link(_("Replay the game"), f"{url}/history"),
        Link(_("Rematch"), f"{url}/rematch"),
    ]


def _answer(draft: Draft, scene: Scene, details: dict[str, Any], url: str) -> None:
    answer = details["answer"]
    if (played := answer.get("played")) is not None:
        draft.shows_table = (
            scene.my_turn and scene.view is not None and scene.view.seq == played + 1
        )
        draft.headline = draft.headline if draft.shows_table else _("Your move is played")
        draft.scene = replace(scene, recent=scene.recent[: 2 - played % 2], results=())
    if answer.get("refused"):
        draft.headline = _("Nothing was played")
    if answer.get("command") == "help":
        draft.paragraphs += _commands()
    if answer.get("command") == "resign" and not scene.is_over:
        draft.paragraphs.append(_("You have not resigned yet. Open the link to confirm it."))
        draft.button, draft.shows_table = Link(_("Resign…"), f"{url}/resign"), False


def _commands() -> list[str]:
    return [
        _("To move, put a card on a line of its own. Add a second card to say which it takes."),
        _("Start a line with “say” and a space to talk to the table. Nothing else is passed on."),
        _("A card is its rank and then its suit: S for ♠, H for ♥, D for ♦ and C for ♣."),
        _("“status” shows the game, “help” shows this, and “resign” sends a link to give up."),
    ]


_FINISHERS: dict[str, Callable[[Draft, Scene, dict[str, Any], str], None]] = {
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
