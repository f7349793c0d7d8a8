"""Mail from a club: a round's results, news for one member, and answers to their replies."""

from flask_babel import gettext as _

from chinese_ten_service.i18n import clubs, words
from chinese_ten_service.links import Links, ReplyToken
from chinese_ten_service.mail.outbound.answers import what_was_done
from chinese_ten_service.mail.outbound.draft import Draft, Link
from chinese_ten_service.notifications.channel import AboutClub, Notification
from chinese_ten_service.notifications.payloads import ClubNews
from chinese_ten_service.store.models import MemberState


def club_mail(notification: Notification, about: AboutClub, links: Links) -> Draft:
    payload, state = notification.payload, about.state or ""
    draft = Draft(
        _("Chinese Ten: %(what)s", what=words.isolate(about.name)), _("Your answer has arrived")
    )
    draft.topic = words.isolate(about.name)
    if about.report:
        draft.headline = clubs.headline(about.report)
        draft.sections = clubs.sections(about.report, about.member_id)
    elif isinstance(payload, ClubNews):
        draft.headline, draft.paragraphs = _news(payload.what, state)
    elif answer := payload.answer:
        draft.paragraphs = [words.fill(*note) for note in answer.notes]
        draft.paragraphs += [what_was_done(word, notification.to) for word in answer.done]
    if state != MemberState.REMOVED and about.reply_key:
        draft.button = Link(_("See the club"), links.page(f"/clubs/{about.club_id}"))
        draft.reply = ReplyToken(about.reply_key, None, is_for_club=True)
        is_away = isinstance(payload, ClubNews) and payload.what == "away"
        draft.hints = [clubs.hint(is_in=state == MemberState.ACTIVE and not is_away)]
    return draft


def _news(what: str, state: str) -> tuple[str, list[str]]:
    if what == "organiser":
        return _("You now organise this club"), [_("The organiser’s tools are on the club’s page.")]
    if what == "removed":
        return clubs.state("removed"), [_("A game that is under way plays on.")]
    if what == "away":
        why = _("You are away. We deal you in again once you are back, and you need do nothing.")
        return _("You sit out this round"), [why]
    return _("You sit out this round"), [
        clubs.state(state),
        _("To play again, press “Deal me in” on the club’s page."),
    ]
