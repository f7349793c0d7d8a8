"""Things that wait until the owner of an address confirms them: signing in, and three more."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import delete

from chinese_ten.errors import N_
from chinese_ten_service.accounts import lifecycle
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game.repository import BY_JOIN_KEY
from chinese_ten_service.lobby import create, invitations
from chinese_ten_service.lobby.options import GameOptions
from chinese_ten_service.players.identity import LocaleHint, confirm, find_player, player_at
from chinese_ten_service.store import outbox
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import MagicLink, Player, Seat

# As long as a recipient's budget lasts: whoever spends it has filled the inbox with working links.
LIFETIME = rate_limits.DAY


class Action(StrEnum):
    SIGN_IN = "sign-in"
    HOST = "host"
    JOIN = "join"
    CHANGE_ADDRESS = "change-address"


class Redeemed(NamedTuple):
    player: Player
    seat: Seat | None
    next_path: str | None


def issue(
    db: Transaction,
    action: Action,
    address: str,
    requester: Requester,
    language: str,
    **details: Any,
) -> None:
    player = find_player(db, address)
    known = player is not None and player.confirmed
    rate_limits.count_magic_link(db, requester, action, address, known)
    details["language"] = (player.language if player and known else None) or language
    link = MagicLink(purpose=action, address=address, details=details)
    link.expires_at = now() + LIFETIME
    db.add(link)
    db.flush()
    outbox.enqueue(db, outbox.Kind.SIGN_IN, player, ticket=link.id)


def find_magic_link(db: Transaction, key: str) -> MagicLink:
    return _unexpired(db.get(MagicLink, key))


def redeem(db: Transaction, key: str, browser: LocaleHint, requester: Requester) -> Redeemed:
    """Spend the ticket and do its errand. If the errand is refused, the ticket is kept."""
    link = _unexpired(db.scalar(delete(MagicLink).where(MagicLink.id == key).returning(MagicLink)))
    details = link.details
    if link.purpose == Action.CHANGE_ADDRESS:
        player = lifecycle.change_address(db, details["session_key"], link.address)
        return Redeemed(player, None, None)
    table = BY_JOIN_KEY.lock(db, details["join_key"]) if link.purpose == Action.JOIN else None
    player, seat = player_at(db, link.address, LocaleHint()), None
    asked_from = LocaleHint(details["language"], details.get("time_zone") or browser.time_zone)
    confirm(player, details.get("name"), asked_from)
    if table:
        seat = invitations.join(table, player, details["name"])
    elif link.purpose == Action.HOST:
        plan = GameOptions.from_dict(details["plan"])
        if not create.is_repeat(db, details["once"], plan):
            seat = create.host_game(db, player, details["name"], plan, requester)
    return Redeemed(player, seat, details.get("next_path"))


def _unexpired(link: MagicLink | None) -> MagicLink:
    if link is None or link.expires_at <= now():
        raise InvalidToken(N_("This link has been used already, or has expired."))
    return link
