"""What a mail shows of deals that run side by side."""

from flask_babel import gettext as _

from chinese_ten_service.i18n import story, words
from chinese_ten_service.links import POSITION_LENGTH, Links, Purpose, ReplyToken
from chinese_ten_service.mail.outbound.answers import question
from chinese_ten_service.mail.outbound.draft import Draft, ShownDeal
from chinese_ten_service.notifications import payloads
from chinese_ten_service.notifications.channel import AboutGame, Notification
from chinese_ten_service.notifications.payloads import Answer, Payload
from chinese_ten_service.queries.seat_view import SeatView, urgency


def link_to(deal: SeatView, links: Links) -> str:
    key = deal.match.deals[deal.deal].link_key if deal.match else None
    assert key, "a seat has a link in every deal"
    return links.url(Purpose.SEAT, key)


def add_deals(draft: Draft, notification: Notification, about: AboutGame, links: Links) -> None:
    payload = notification.payload
    shown = (_shown(deal, payload, links) for deal in about.deals)
    draft.deals = [
        one for one in shown if one.paragraphs or one.shows_story or one.seat_view.my_turn
    ]
    if isinstance(payload, payloads.FinalWarning):
        draft.deals.sort(key=lambda one: urgency(one.seat_view))
    # The token names this notification, whose row says where each deal stood.
    draft.reply = ReplyToken(
        about.seat.link_key, payload.queued_at_seq, question=notification.id[:POSITION_LENGTH]
    )
    if any(one.seat_view.my_turn and one.shows_table for one in draft.deals):
        draft.hints.insert(0, _("Or reply with a code for each deal, each on a line of its own."))


def _shown(deal: SeatView, payload: Payload, links: Links) -> ShownDeal:
    answer = payload.answer or Answer()
    paragraphs = [words.fill(*note) for number, note in answer.notes_on if number == deal.deal]
    # A reply could not play in a deal that has moved since this was queued, so it gets just a link.
    is_waiting = deal.my_turn and payload.positions.get(deal.deal) == (deal.seq, deal.position)
    if is_waiting and deal.deal in answer.offers:
        paragraphs += question(answer.offers[deal.deal])
    if is_waiting and deal.queued and deal.queued.objection:
        paragraphs.append(_(deal.queued.objection))
    shows_all = isinstance(payload, payloads.Dealt) or answer.command == "status"
    shows_table = is_waiting or (shows_all and not deal.is_over and not deal.my_turn)
    if deal.next_move and (shows_table or deal.deal in answer.queued_in):
        paragraphs.append(story.queued(deal).striptags())
    was_played = deal.deal in answer.played_in or (
        isinstance(payload, payloads.Timeout)
        and any(laid.actor == "timeout" and laid.seat == deal.seat for laid in deal.recent)
    )
    return ShownDeal(deal, link_to(deal, links), paragraphs, shows_table or was_played, shows_table)
