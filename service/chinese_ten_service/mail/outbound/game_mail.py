"""Mail about a game that has been dealt."""

from collections.abc import Sequence

from flask_babel import gettext as _
from flask_babel import ngettext
from markupsafe import escape

from chinese_ten_service.game.chat import Line
from chinese_ten_service.i18n import clubs, headlines, story, terms, words
from chinese_ten_service.links import Links, Purpose, ReplyToken
from chinese_ten_service.mail.outbound.answers import add_answer, zone_hint
from chinese_ten_service.mail.outbound.draft import Draft, Link, Waiting
from chinese_ten_service.mail.outbound.match_mail import add_deals, link_to
from chinese_ten_service.notifications import payloads
from chinese_ten_service.notifications.channel import AboutGame, AboutWaitingGames, Notification
from chinese_ten_service.notifications.payloads import Payload
from chinese_ten_service.queries.seat_view import SeatView, most_urgent

CHAT_BYTES_MAILED = 2500  # Room for the longest line, while a mail stays under 40 kB.


def game_mail(notification: Notification, about: AboutGame, links: Links) -> Draft:
    payload, zone = notification.payload, notification.to.zone
    seat_view, url = about.seat_view, links.url(Purpose.SEAT, about.seat.link_key)
    if about.deals:
        seat_view = most_urgent(about.deals)
        url = link_to(seat_view, links)
    draft = Draft(
        subject(seat_view),
        headlines.of_game(payload, seat_view),
        Link(_button_label(seat_view), url),
        seat_view=seat_view,
        shows_table=not seat_view.is_over,
        chat=_that_fits(about.chat),
        reply=_reply_token(about),
        thread=about.seat.thread,
    )
    _add_details(draft, payload, seat_view, url)
    if payload.answer:
        add_answer(draft, notification, payload.answer, about, url)
    if about.deals:
        add_deals(draft, notification, about, links)
    elif seat_view.my_turn and seat_view.queued and seat_view.queued.objection:
        draft.paragraphs.append(_(seat_view.queued.objection))
    if about.seat.thread is None and about.seat.player and not about.seat.player.has_own_zone:
        draft.hints.append(zone_hint(zone))
    if about.seat.thread is None and seat_view.club_id:
        draft.links.append(Link(_("See the club"), links.page(f"/clubs/{seat_view.club_id}")))
        draft.hints.append(clubs.hint(is_in=True))
    draft.more_chat = about.more_chat + len(about.chat) - len(draft.chat)
    if not seat_view.is_over:
        draft.paragraphs += story.remarks(seat_view, zone)
    if draft.shows_table:
        draft.closing += [
            *terms.house_rules(seat_view.rules, len(seat_view.people)),
            *_other_games(about.other_games),
        ]
    return draft


def digest(payload: Payload, about: AboutWaitingGames, links: Links) -> Draft:
    headline = ngettext("Your turn in %(num)d game", "Your turn in %(num)d games", about.total)
    draft = Draft(_("Your Chinese Ten games today"), headline)
    draft.button = Link(_("My games"), links.page("/games"))
    warns = payload.warns if isinstance(payload, payloads.Digest) else {}
    for game in about.most_urgent:
        url, is_last = links.url(Purpose.SEAT, game.seat.link_key), game.seat.game_id in warns
        draft.digest.append(Waiting(game.seat_view, url, _reply_token(game), is_last))
    return draft


def subject(seat_view: SeatView) -> str:
    # Fixed words come first: a title such as "Out of office" would make replies look automatic.
    others = words.names(person.name for person in seat_view.others)
    return str(
        _(
            "Chinese Ten: %(title)s, with %(names)s",
            title=words.title(seat_view.title),
            names=others,
        )
    )


def _reply_token(about: AboutGame) -> ReplyToken:
    return ReplyToken(about.seat.link_key, about.seat_view.seq, about.seat_view.position)


def _that_fits(chat: Sequence[Line]) -> list[Line]:
    lines = list(chat)
    while sum(len(escape(line.text).encode()) for line in lines) > CHAT_BYTES_MAILED:
        del lines[0]
    return lines


def _button_label(seat_view: SeatView) -> str:
    """Gmail folds text that repeats within a thread, so the label names the turn."""
    if seat_view.view is None or seat_view.is_over:
        return str(_("See the final table"))
    turn = seat_view.view.turn_number
    if seat_view.my_turn:
        return str(_("Play turn %(n)s", n=turn))
    return str(_("See the table at turn %(n)s", n=turn))


def _other_games(count: int) -> list[str]:
    text = ngettext("%(num)d other game waits for you.", "%(num)d other games wait for you.", count)
    return [text] if count else []


def _add_details(draft: Draft, payload: Payload, seat_view: SeatView, url: str) -> None:
    say, hint = draft.paragraphs.append, draft.hints.append
    match payload:
        case payloads.Dealt() if not seat_view.my_turn:
            say(_("Here is your hand. We will write when it is your turn."))
        case payloads.Turn(restored=True):
            say(_("This site was restored from a backup, so you may have played this turn before."))
        case payloads.FinalWarning():
            say(terms.on_timeout(seat_view.on_timeout))
            hint(_("Need longer? Reply “away 7” to hold your clocks for 7 days."))
        case payloads.Timeout() if seat_view.me and seat_view.me.has_stand_in:
            say(_("The computer now plays for you, until you take your seat back."))
            draft.button = Link(_("Take my seat back"), url)
            hint(_("Or reply “back”."))
        case payloads.NewLink():
            say(_("Links in earlier mail about this game no longer work."))
        case payloads.Result():
            draft.paragraphs += filter(None, [story.early_end(seat_view.ended, seat_view.people)])
            draft.links += [Link(_("See your turning point"), url)] if seat_view.seq else []
            draft.links.append(Link(_("Replay the game"), f"{url}/history"))
            draft.links.append(Link(_("Rematch"), f"{url}/rematch"))
            hint(_("Reply “rematch” to play again."))
