"""Rate limits. docs/security.md lists them and says why they are shaped this way."""

from datetime import timedelta
from typing import NamedTuple

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import RateLimited
from chinese_ten_service.settings import Settings
from chinese_ten_service.store import counters
from chinese_ten_service.store.database import Transaction

HOUR, DAY = timedelta(hours=1), timedelta(days=1)

_TRY_IN_AN_HOUR = N_("That is too many in one hour. Please try again later.")
_TRY_TOMORROW = N_("That is too many in one day. Please try again tomorrow.")
_SITE_IS_SPENT = N_("This site has sent all the mail of this kind that it may today.")
_LINKS_WERE_SENT = N_(
    "We have sent several links to that address already. Please use one of those, or try later."
)
_INVITED_ENOUGH = N_("One of these addresses has had too many invitations today.")


class RateLimit(NamedTuple):
    name: str
    limit: int
    period: timedelta
    message: str

    def excess(self, db: Transaction, who: str) -> int:
        """Count one more, and say by how many that passes the limit."""
        return max(counters.count(db, f"{self.name}/{who}", self.period) - self.limit, 0)

    def hit(self, db: Transaction, who: str) -> None:
        if self.excess(db, who):
            raise RateLimited(self.message)


LINKS_PER_CLIENT = RateLimit("link-client", 30, HOUR, _TRY_IN_AN_HOUR)
LINKS_PER_RECIPIENT_HOURLY = RateLimit("link-recipient-hour", 5, HOUR, _LINKS_WERE_SENT)
LINKS_PER_RECIPIENT_DAILY = RateLimit("link-recipient-day", 12, DAY, _LINKS_WERE_SENT)
INVITATIONS_PER_CLIENT = RateLimit("invitation-client", 120, DAY, _TRY_TOMORROW)
INVITATIONS_PER_HOST = RateLimit("invitation-host", 60, DAY, _TRY_TOMORROW)
INVITATIONS_PER_PAIR = RateLimit("invitation-pair", 10, DAY, _INVITED_ENOUGH)
INVITATIONS_PER_RECIPIENT = RateLimit("invitation-recipient", 30, DAY, _INVITED_ENOUGH)
GAMES_PER_HOST = RateLimit("game-host", 60, DAY, _TRY_TOMORROW)
PRACTICE_PER_CLIENT = RateLimit("practice", 30, HOUR, _TRY_IN_AN_HOUR)
UPLOADS_PER_CLIENT = RateLimit("upload", 60, HOUR, _TRY_IN_AN_HOUR)
REVIEWS_PER_CLIENT = RateLimit("review", 20, HOUR, _TRY_IN_AN_HOUR)
CHAT_PER_SEAT = RateLimit("chat", 60, HOUR, _TRY_IN_AN_HOUR)
NEW_LINKS_PER_SEAT = RateLimit("new-link", 5, HOUR, _TRY_IN_AN_HOUR)
ANNOUNCEMENTS_PER_PLAYER = RateLimit("announce", 10, DAY, _TRY_TOMORROW)
ENDPOINTS_PER_PLAYER = RateLimit("endpoint", 30, HOUR, _TRY_IN_AN_HOUR)
CLUBS_PER_ORGANISER = RateLimit("club", 5, DAY, _TRY_TOMORROW)
ROUNDS_PER_ORGANISER = RateLimit("round", 10, DAY, _TRY_TOMORROW)
CHANGES_PER_CLUB = RateLimit("club-change", 400, DAY, _TRY_TOMORROW)
CHANGES_PER_GAME = RateLimit("game-change", 20, DAY, _TRY_TOMORROW)
TRIES_PER_CODE = RateLimit(
    "code", 5, DAY, N_("That is too many tries. Please use the link in the mail, or ask again.")
)
ANSWERS_PER_SEAT = RateLimit("answer", 10, HOUR, _TRY_IN_AN_HOUR)


class Requester(NamedTuple):
    """Who is asking for mail to be sent, and the settings that limit them."""

    client: str
    settings: Settings


def count_magic_link(
    db: Transaction, requester: Requester, purpose: str, address: str, known: bool
) -> None:
    """Count a sign-in or confirmation mail.

    Known players and strangers draw on separate totals, so that a flood of made-up addresses
    cannot lock a player out.
    """
    LINKS_PER_CLIENT.hit(db, requester.client)
    for limit in (LINKS_PER_RECIPIENT_HOURLY, LINKS_PER_RECIPIENT_DAILY):
        limit.hit(db, f"{purpose}/{_inbox(address, known)}")
    site = RateLimit("link-site", requester.settings.sign_ins_per_day, DAY, _SITE_IS_SPENT)
    site.hit(db, "players" if known else "strangers")


def count_invitation(
    db: Transaction, requester: Requester, host_id: str, address: str, known: bool
) -> None:
    # Locking the site's counter first keeps two hosts from deadlocking on the other counters.
    RateLimit("invitation-site", requester.settings.invitations_per_day, DAY, _SITE_IS_SPENT).hit(
        db, ""
    )
    INVITATIONS_PER_CLIENT.hit(db, requester.client)
    INVITATIONS_PER_HOST.hit(db, host_id)
    INVITATIONS_PER_PAIR.hit(db, f"{host_id}/{address}")
    INVITATIONS_PER_RECIPIENT.hit(db, _inbox(address, known))


def _inbox(address: str, known: bool) -> str:
    """Addresses that differ only after a plus share an inbox, unless a player owns one."""
    mailbox, _, domain = address.rpartition("@")
    return f"player/{address}" if known else f"{mailbox.partition('+')[0]}@{domain}"
