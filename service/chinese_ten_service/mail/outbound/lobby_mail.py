"""Mail from before the deal: invitations, and what came of them."""

from flask_babel import gettext as _

from chinese_ten_service.i18n import terms, words
from chinese_ten_service.links import Links, Purpose, ReplyToken
from chinese_ten_service.mail.outbound.draft import Draft, Link
from chinese_ten_service.notifications.channel import AboutGame
from chinese_ten_service.notifications.payloads import Declined, Payload, Result
from chinese_ten_service.queries.seat_view import SeatView
from chinese_ten_service.store.records import Seat


def lobby_mail(payload: Payload, about: AboutGame, links: Links) -> Draft:
    title = words.title(about.seat_view.title)
    draft = Draft(_("Chinese Ten: an invitation to %(title)s", title=title), "")
    if isinstance(payload, Declined):
        _declined(draft, about, links)
    elif isinstance(payload, Result):
        _called_off(draft, payload.why, links)
    elif about.seat_view.may_accept:
        _invitation(draft, about.seat_view, about.seat, links)
    else:
        draft.headline = _("Your answer has arrived")
    if payload.answer:
        draft.paragraphs[:0] = [words.fill(*note) for note in payload.answer.notes]
    return draft


def _invitation(draft: Draft, seat_view: SeatView, seat: Seat, links: Links) -> None:
    host = words.name(seat_view.people[seat_view.host or 0].name)
    draft.headline = _("Invitation: %(name)s would like to play Chinese Ten with you", name=host)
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


def _declined(draft: Draft, about: AboutGame, links: Links) -> None:
    draft.headline = _("Declined: %(name)s will not play", name=words.name(about.declined_by))
    draft.paragraphs = [_("You can invite someone else, start with those who came, or cancel.")]
    draft.button = Link(_("See who is in"), links.page(f"/games/{about.seat.game_id}"))


def _called_off(draft: Draft, why: str | None, links: Links) -> None:
    draft.headline = _("Cancelled: this game will not start")
    lapsed = _("Not everyone answered within 14 days.")
    draft.paragraphs = [lapsed if why == "lapsed" else _("The host cancelled it.")]
    draft.button = Link(_("Start a new game"), links.page("/"))
