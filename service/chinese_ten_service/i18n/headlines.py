"""The first line of a notification, on any channel. It never shows a card."""

from flask_babel import gettext as _

from chinese_ten_service.i18n import story, words
from chinese_ten_service.notifications import payloads
from chinese_ten_service.notifications.payloads import Payload
from chinese_ten_service.queries.seat_view import SeatView


def of_game(payload: Payload, seat_view: SeatView) -> str:
    if isinstance(payload, payloads.Invitation):
        return invitation(seat_view)
    if seat_view.view is None:
        return str(_("Cancelled: this game will not start"))
    waits_in_match = seat_view.match and seat_view.my_turn
    state = story.my_turn(seat_view.match) if waits_in_match else story.state(seat_view)
    result = _("Result: %(verdict)s", verdict=state)
    return _of_kind(payload, seat_view) or str(result if seat_view.is_over else state)


def invitation(seat_view: SeatView) -> str:
    host = words.name(seat_view.host_name)
    return str(_("Invitation: %(name)s would like to play Chinese Ten with you", name=host))


def of_news(payload: Payload, name: str) -> str:
    texts = {
        "declined": _("Declined: %(name)s will not play"),
        "bounced": _("Your invitation did not reach %(name)s"),
        "left-out": _("The game has started without you"),
        "removed": _("The host has taken you off the table"),
        "offered": _("The host has offered the seat of %(name)s again, by a new link."),
        "paused": _("The host has paused the clocks."),
        "resumed": _("The host has ended the pause."),
        "rematch": _("Join the rematch"),
        "untold": _("We have no way to tell %(name)s of a turn."),
        "over": _("This game is over"),
        "claimed": _("%(name)s has taken over a seat, by the host’s link."),
    }
    what = payload.what if isinstance(payload, payloads.News) else payload.kind
    return str(texts[what] % {"name": words.name(name)})


def _of_kind(payload: Payload, seat_view: SeatView) -> str | None:
    match payload:
        case payloads.Dealt():
            return str(_("The cards are dealt"))
        case payloads.Reminder():
            return str(_("Reminder: it is still your turn"))
        case payloads.FinalWarning():
            return str(_("Last warning: your time is nearly up"))
        case payloads.Nudge(by=by):
            who = words.name(seat_view.people[by].name)
            return str(_("Your turn: a nudge from %(name)s", name=who))
        case payloads.MoreTime(by=by):
            who = words.name(seat_view.people[by].name)
            return str(_("Your turn: %(name)s gave you more time", name=who))
        case payloads.Timeout():
            return str(_("Time ran out, so the computer played your turn"))
        case payloads.NewLink():
            return str(_("Your new link"))
    return None
