"""Mail about a change at the table, for a reader who may have no seat there."""

from flask_babel import gettext as _

from chinese_ten_service.i18n import headlines, story, words
from chinese_ten_service.links import Links, Purpose
from chinese_ten_service.mail.outbound.draft import Draft, Link
from chinese_ten_service.notifications.channel import AboutTable, Notification
from chinese_ten_service.notifications.payloads import News


def news_mail(notification: Notification, about: AboutTable, links: Links) -> Draft:
    payload = notification.payload
    seen, what = about.seat_view, payload.what if isinstance(payload, News) else payload.kind
    title = words.title(seen.title)
    draft = Draft(_("Chinese Ten: %(what)s", what=title), headlines.of_news(payload, about.name))
    if what in ("declined", "bounced"):
        draft.subject = _("Chinese Ten: an invitation to %(title)s", title=title)
        draft.paragraphs = [_("You can invite someone else, start with those who came, or cancel.")]
        draft.button = Link(_("See who is in"), links.page(f"/games/{seen.match_id}"))
    elif what == "over":
        lapsed = [_("Not everyone answered within 14 days.")]
        draft.paragraphs = story.result_in_brief(seen) if seen.view else lapsed
        draft.button = Link(_("See the table"), links.page(f"/games/{seen.match_id}"))
    elif about.seat:
        draft.button = Link(_("See the table"), links.url(Purpose.SEAT, about.seat.link_key))
    else:
        draft.paragraphs = [_("You have no seat in this game, and need do nothing.")]
        draft.button = Link(_("Start a new game"), links.page("/"))
    if what == "bounced":
        draft.paragraphs.insert(0, _("Their mail server refused it. The address may be mistyped."))
    if what == "paused":
        draft.paragraphs = story.pause(seen, notification.to.zone)
    if what == "offered":
        draft.paragraphs = [_("Its player can end the offer on the game’s page, or by moving.")]
    return draft
