"""Mail about an account, and no game."""

from flask_babel import gettext as _

from chinese_ten_service.i18n import story, words
from chinese_ten_service.links import Links, Purpose
from chinese_ten_service.mail.outbound.draft import Draft, Link
from chinese_ten_service.notifications.channel import AboutAddress, AboutLink
from chinese_ten_service.notifications.payloads import Payload


def magic_link_mail(link: AboutLink, links: Links) -> Draft:
    """Anyone can have this sent to any address, so it carries none of their words."""
    headline, label = story.magic_link(link.purpose)
    draft = Draft(_("Chinese Ten: %(what)s", what=headline), headline)
    draft.button = Link(label, links.url(Purpose.MAGIC_LINK, link.key))
    draft.paragraphs = [_("Type this code on the page where you asked, or use the link below.")]
    draft.code = links.code(link.key)
    draft.closing = [
        _("Never pass the code or the link on to anyone."),
        _("The link works once, within 24 hours."),
        _("If you did not ask for it, ignore this mail and nothing will happen."),
    ]
    return draft


def address_changed_mail(about: AboutAddress) -> Draft:
    """Someone else may read the old address by now, so the new one is only hinted at."""
    headline = _("Your address has changed")
    hint = f"{about.new_address[0]}…@{about.new_address.rpartition('@')[2]}"
    draft = Draft(_("Chinese Ten: %(what)s", what=headline), headline)
    draft.paragraphs = [
        _("Your mail now goes to %(address)s.", address=words.isolate(hint)),
        _("Links that we sent to this address no longer work."),
        _("If you did not change it, tell the person who runs this site."),
    ]
    return draft


def void_token_mail(payload: Payload, links: Links) -> Draft:
    headline = _("Your answer has arrived")
    draft = Draft(_("Chinese Ten: %(what)s", what=headline), headline)
    draft.paragraphs = (
        [words.fill(*note) for note in payload.answer.notes] if payload.answer else []
    )
    draft.button = Link(_("My games"), links.page("/games"))
    return draft
