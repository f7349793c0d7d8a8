"""Laying a draft out as plain text and as HTML."""

import re
from functools import cache, partial

from css_inline import CSSInliner
from flask import current_app
from flask_babel import gettext as _

from chinese_ten_service.folders import folder
from chinese_ten_service.mail.inbound.reader import FIRST_MARK, LAST_MARK
from chinese_ten_service.mail.outbound.draft import Draft
from chinese_ten_service.mail.outbound.headers import mailto, unsubscribe_url
from chinese_ten_service.notifications.channel import Notification
from chinese_ten_service.site import Site

MAX_CONTENT_BYTES = 27_000  # With headers and transfer encoding, a mail stays under 40 kB.
MOST_GAMES_IN_FULL = 12
_MARKS = re.compile(r"\[(/?chinese-ten)\]", re.IGNORECASE)
# Placeholders for the reader's marks. Players cannot forge them, as their text has no controls.
_FIRST, _LAST = "\x01", "\x02"


def lay_out(site: Site, notification: Notification, draft: Draft) -> tuple[str, str]:
    takes_replies = bool(site.settings.reply_address)
    context = {
        "draft": draft,
        "kind": notification.payload.kind,
        "last_line": _last_line(notification.id, draft),
        "zone": notification.to.zone,
        "hints": [*filter(None, [_how_to_reply(draft)]), *draft.hints] if takes_replies else [],
        "mailto": cache(partial(mailto, site)) if takes_replies else None,
        "unsubscribe": unsubscribe_url(site, notification),
        "settings_url": site.links.page("/settings"),
        "first_mark": _FIRST,
        "last_mark": _LAST,
    }
    # A long digest or sitting shows its first games in full, as many as fit. The other deals of a
    # sitting have one code for each card, or as a last resort none.
    most = min(len(draft.digest or draft.deals), MOST_GAMES_IN_FULL)
    for in_full, has_codes in [*((n, True) for n in range(most, -1, -1)), (0, False)]:
        context |= {"games_in_full": in_full, "has_codes": has_codes}
        text = _render("mail/message.txt", context).replace("\ufe0e", "")
        text = re.sub(r"\n{3,}", "\n\n", text).strip()
        html = _render("mail/message.html", context)
        html = _inliner().inline(re.sub(r"\n\s+", "\n", html))
        if len((text + html).encode()) <= MAX_CONTENT_BYTES:
            break
    return text, html


def _how_to_reply(draft: Draft) -> str | None:
    if draft.digest:
        return str(_("You cannot play by replying to this digest. Use a game’s own links."))
    if draft.reply and draft.reply.seq is None and not draft.reply.is_for_club:
        return str(_("To answer this invitation, reply “yes” or “no”."))
    if draft.seat_view and draft.seat_view.my_turn and draft.shows_table and not draft.deals:
        return str(_("Or just reply with one of the codes above. Reply “help” for more."))
    return None


def _last_line(notification_id: str, draft: Draft) -> str:
    """Different in each mail, or Gmail would fold it away as a repeat."""
    view = draft.seat_view.view if draft.seat_view else None
    turn = (
        _("Turn %(n)s", n=view.turn_number) if view and view.turn is not None else _("Chinese Ten")
    )
    return f"{turn} · {notification_id[:6]}"


def _render(template: str, context: dict[str, object]) -> str:
    """Render it so that the reply reader's marks stand only where we put them."""
    rendered = _MARKS.sub(r"(\1)", current_app.jinja_env.get_template(template).render(context))
    return rendered.replace(_FIRST, FIRST_MARK).replace(_LAST, LAST_MARK)


@cache
def _inliner() -> CSSInliner:
    css = (folder("templates") / "mail" / "message.css").read_text()
    return CSSInliner(extra_css=css, load_remote_stylesheets=False, minify_css=True)
