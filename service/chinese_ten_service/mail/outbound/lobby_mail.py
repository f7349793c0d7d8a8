"""Mail from before the deal: invitations, and what came of them."""

from flask_babel import gettext as _

from chinese_ten_service.i18n import headlines, terms, words
from chinese_ten_service.links import Links, Purpose, ReplyToken
from chinese_ten_service.mail.outbound.draft import Draft, Link
from chinese_ten_service.notifications.channel import AboutGame
from chinese_ten_service.notifications.payloads import Payload, Result
from chinese_ten_service.queries.seat_view import SeatView
from chinese_ten_service.store.records import Seat


def lobby_mail(payload: Payload, about: AboutGame, links: Links) -> Draft:
    title = words.title(about.seat_view.title)
    draft = Draft(_("Chinese Ten: an invitation to %(title)s", title=title), "")
    if isinstance(payload, Result):
        _called_off(draft, payload.why, links)
    elif about.seat_view.may_accept:
        _invitation(draft, about.seat_view, about.seat, links)
    else:
        draft.headline = _("Your answer has arrived")
    if payload.answer:
        draft.paragraphs[:0] = [words.fill(*note) for note in payload.answer.notes]
    return draft


def _invitation(draft: Draft, seat_view: SeatView, seat: Seat, links: Links) -> None:
    draft.headline = headlines.invitation(seat_view)
    draft.paragraphs = [
        _("It is a short card game, played one turn at a time. We mail you when it is your turn."),
        *terms.of_game(seat_view),
        terms.company(seat_view),
    ]
    url = links.url(Purpose.INVITATION, seat.invitation_key)
    draft.button = Link(_("Accept or decline"), url)
    draft.links = [Link(_("Learn the game in two minutes"), links.page("/rules"))]
    draft.closing = [_("The invitation lapses after 14 days.")]
    draft.reply = ReplyToken(seat.invitation_key, None)


def _called_off(draft: Draft, why: str | None, links: Links) -> None:
    draft.headline = _("Cancelled: this game will not start")
    lapsed = _("Not everyone answered within 14 days.")
    draft.paragraphs = [lapsed if why == "lapsed" else _("The host cancelled it.")]
    draft.button = Link(_("Start a new game"), links.page("/"))
