"""What a notice says."""

from datetime import tzinfo
from typing import NamedTuple

from flask_babel import gettext as _

from chinese_ten_service.i18n import clubs, headlines, story, words
from chinese_ten_service.links import Links
from chinese_ten_service.notifications import payloads
from chinese_ten_service.notifications.channel import AboutClub, AboutGame, AboutTable, Notification
from chinese_ten_service.notifications.payloads import Payload
from chinese_ten_service.queries.seat_view import SeatView, most_urgent
from chinese_ten_service.store.models import SeatState

_TYPES = {
    payloads.GroupTurn.kind: payloads.Turn.kind,
    payloads.GroupResult.kind: payloads.Result.kind,
}


class Notice(NamedTuple):
    id: str
    type: str
    game: str | None  # Deals side by side share the id of the first.
    title: str
    text: str
    url: str  # It holds no token.
    link_key: str | None = None  # Of the seat that it is about.


def write(notification: Notification, links: Links) -> Notice:
    payload, about = notification.payload, notification.about
    kind = _TYPES.get(payload.kind, payload.kind)
    if isinstance(about, AboutClub) and about.report:
        parts = ("\n".join([one.heading, *one.lines]) for one in clubs.sections(about.report, None))
        text = "\n\n".join([clubs.headline(about.report), *parts])
        return Notice(
            notification.id, kind, None, about.name, text, links.page(f"/clubs/{about.club_id}")
        )
    if not isinstance(about, AboutGame | AboutTable):
        text = _("This is a test. Notices will arrive here.")
        return Notice(notification.id, kind, None, _("Chinese Ten"), text, links.page("/games"))
    seen = about.seat_view
    if isinstance(about, AboutGame):
        seen = most_urgent(about.deals) if about.deals else seen
        text = _for_player(payload, seen, notification.to.zone)
        key = (
            seen.match.deals[seen.deal].link_key
            if seen.match and seen.view
            else about.seat.link_key
        )
    else:
        text, key = _for_table(payload, about), about.seat and about.seat.link_key
    url = links.page(f"/games/{seen.match_id}")
    is_seated = seen.view is not None or (about.seat and about.seat.state == SeatState.ACCEPTED)
    title = words.title(seen.title)
    return Notice(
        notification.id, kind, seen.match_id, title, text, url, key if is_seated else None
    )


def _for_player(payload: Payload, seen: SeatView, zone: tzinfo) -> str:
    text = headlines.of_game(payload, seen)
    if seen.my_turn and seen.deadline:
        return f"{text}\n" + str(_("Play by %(time)s.", time=words.moment(seen.deadline, zone)))
    return text


def _for_table(payload: Payload, about: AboutTable) -> str:
    seen = about.seat_view
    if isinstance(payload, payloads.GroupTurn):
        return str(_("It is %(name)s’s turn.", name=words.name(about.name)))
    if isinstance(payload, payloads.GroupResult):
        return "\n".join(story.result_in_brief(seen))
    return headlines.of_news(payload, about.name)
