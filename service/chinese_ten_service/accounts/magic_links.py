"""Things that wait until the owner of an address confirms them: signing in, and three more."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import delete

from chinese_ten.errors import N_
from chinese_ten_service.accounts import lifecycle
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import DeadLink
from chinese_ten_service.common.rate_limits import Asker
from chinese_ten_service.game.repository import BY_JOIN_KEY
from chinese_ten_service.lobby import create, invitations
from chinese_ten_service.lobby.options import Plan
from chinese_ten_service.players.identity import Whereabouts, confirm, find_player, player_at
from chinese_ten_service.store import outbox
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Player, Seat, Ticket

# As long as a recipient's budget lasts: whoever spends it has filled the inbox with working links.
TICKET_LIFE = rate_limits.DAY


class Errand(StrEnum):
    SIGN_IN = "sign-in"
    HOST = "host"
    JOIN = "join"
    CHANGE_ADDRESS = "change-address"


class Redeemed(NamedTuple):
    player: Player
    seat: Seat | None
    next_path: str | None


def issue(
    db: Transaction, errand: Errand, address: str, asker: Asker, language: str, **details: Any
) -> None:
    player = find_player(db, address)
    known = player is not None and player.confirmed
    rate_limits.spend_on_link(db, asker, errand, address, known)
    details["language"] = (player.language if player and known else None) or language
    ticket = Ticket(purpose=errand, address=address, details=details)
    ticket.expires_at = now() + TICKET_LIFE
    db.add(ticket)
    db.flush()
    outbox.enqueue(db, outbox.Kind.SIGN_IN, player, ticket=ticket.id)


def find_ticket(db: Transaction, key: str) -> Ticket:
    return _unexpired(db.get(Ticket, key))


def redeem(db: Transaction, key: str, browser: Whereabouts, asker: Asker) -> Redeemed:
    """Spend the ticket and do its errand. If the errand is refused, the ticket is kept."""
    ticket = _unexpired(db.scalar(delete(Ticket).where(Ticket.id == key).returning(Ticket)))
    details = ticket.details
    if ticket.purpose == Errand.CHANGE_ADDRESS:
        player = lifecycle.change_address(db, details["session_key"], ticket.address)
        return Redeemed(player, None, None)
    table = BY_JOIN_KEY.lock(db, details["join_key"]) if ticket.purpose == Errand.JOIN else None
    player, seat = player_at(db, ticket.address, Whereabouts()), None
    asked_from = Whereabouts(details["language"], details.get("time_zone") or browser.time_zone)
    confirm(player, details.get("name"), asked_from)
    if table:
        seat = invitations.join(table, player, details["name"])
    elif ticket.purpose == Errand.HOST:
        plan = Plan.from_dict(details["plan"])
        if not create.is_repeat(db, details["once"], plan):
            seat = create.host_game(db, player, details["name"], plan, asker)
    return Redeemed(player, seat, details.get("next_path"))


def _unexpired(ticket: Ticket | None) -> Ticket:
    if ticket is None or ticket.expires_at <= now():
        raise DeadLink(N_("This link has been used already, or has expired."))
    return ticket
