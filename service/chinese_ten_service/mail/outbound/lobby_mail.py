"""Letters from before the deal: links to confirm, invitations, and what came of them."""

from flask_babel import gettext as _

from chinese_ten_service.game.table import Table
from chinese_ten_service.i18n import story, words
from chinese_ten_service.links import Links, Purpose, ReplyToken
from chinese_ten_service.lobby import invitations
from chinese_ten_service.mail.outbound.draft import Draft, Dropped, Link
from chinese_ten_service.queries.seat_view import SeatView, seat_view_of
from chinese_ten_service.store.models import MagicLink, OutboxMessage, Seat, SeatState
from chinese_ten_service.store.outbox import Kind


def magic_link_mail(link: MagicLink, links: Links) -> Draft:
    """Anyone can have this sent to any address, so it carries none of their words."""
    headline, label = story.magic_link(link.purpose)
    draft = Draft(_("Chinese Ten: %(what)s", what=headline), headline)
    draft.button = Link(label, links.url(Purpose.MAGIC_LINK, link.id))
    draft.closing = [
        _("The link works once, within 24 hours."),
        _("If you did not ask for it, ignore this mail and nothing will happen."),
    ]
    return draft


def lobby_mail(letter: OutboxMessage, table: Table, seat: Seat, links: Links) -> Draft:
    seat_view = seat_view_of(table, seat)
    title = words.isolate(seat_view.title)
    draft = Draft(_("Chinese Ten: an invitation to %(title)s", title=title), "")
    if letter.kind == Kind.DECLINED:
        _declined(draft, table, letter.details["seat_id"], links)
    elif letter.kind == Kind.RESULT:
        _called_off(draft, letter.details["why"], links)
    elif invitations.is_open(table, seat):
        _invitation(draft, seat_view, seat, links)
    else:
        draft.headline = _("Your answer has arrived")
    notes = (letter.details.get("answer") or {}).get("notes", ())
    draft.paragraphs[:0] = [words.fill(*note) for note in notes]
    return draft


def _invitation(draft: Draft, seat_view: SeatView, seat: Seat, links: Links) -> None:
    host = words.name(seat_view.people[seat_view.host or 0].name)
    draft.headline = _("Invitation: %(name)s would like to play Chinese Ten with you", name=host)
    draft.paragraphs = [
        _("It is a short card game, played one turn at a time. We mail you when it is your turn."),
        *story.terms(seat_view),
        story.company(seat_view),
    ]
    url = links.url(Purpose.INVITATION, seat.invitation_key)
    draft.button = Link(_("Accept or decline"), url)
    draft.links = [Link(_("Learn the game in two minutes"), links.page("/rules"))]
    draft.closing = [_("The invitation lapses after 14 days.")]
    draft.reply = ReplyToken(seat.invitation_key, None)


def _declined(draft: Draft, table: Table, seat_id: str, links: Links) -> None:
    seat = next((s for s in table.seats if s.id == seat_id and s.state == SeatState.DECLINED), None)
    if seat is None:
        raise Dropped("the seat has been offered again")
    # The host may know them only by the address that they typed.
    is_unnamed = seat.name == invitations.default_name(seat.number)
    who = (seat.player.address if is_unnamed and seat.player else None) or seat.name
    draft.headline = _("Declined: %(name)s will not play", name=words.name(who))
    draft.paragraphs = [_("You can invite someone else, start with those who came, or cancel.")]
    draft.button = Link(_("See who is in"), links.page(f"/games/{table.row.id}"))


def _called_off(draft: Draft, why: str, links: Links) -> None:
    draft.headline = _("Cancelled: this game will not start")
    lapsed = _("Not everyone answered within 14 days.")
    draft.paragraphs = [lapsed if why == "lapsed" else _("The host cancelled it.")]
    draft.button = Link(_("Start a new game"), links.page("/"))
