"""Mailed links that work once: to sign in, host a game, take a seat, or change an address."""

from typing import ClassVar, NamedTuple

from pydantic import BaseModel
from sqlalchemy import delete

from chinese_ten.errors import N_
from chinese_ten_service.accounts import lifecycle
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import repository
from chinese_ten_service.game.events import MagicLinkIssued
from chinese_ten_service.game.repository import By
from chinese_ten_service.lobby import create, invitations
from chinese_ten_service.lobby.options import GameOptions
from chinese_ten_service.players.identity import LocaleHint, confirm, find_player, player_at
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import MagicLink
from chinese_ten_service.store.records import Player, Seat

# As long as a recipient's rate limit lasts, so that whoever hits the limit has working links.
LIFETIME = rate_limits.DAY


class Action(BaseModel, frozen=True):
    """What a link does. It is stored with the link, so its field names must stay."""

    purpose: ClassVar[str]
    language: str | None = None
    time_zone: str | None = None
    name: str | None = None
    next_path: str | None = None


class SignIn(Action, frozen=True):
    purpose = "sign-in"


class HostGame(Action, frozen=True):
    purpose = "host"
    name: str
    plan: GameOptions
    once: str


class JoinGame(Action, frozen=True):
    purpose = "join"
    name: str
    join_key: str


class ChangeAddress(Action, frozen=True):
    purpose = "change-address"
    session_key: str


_ACTIONS = {action.purpose: action for action in Action.__subclasses__()}


class Redeemed(NamedTuple):
    player: Player
    seat: Seat | None
    next_path: str | None


def issue(
    db: Transaction, action: Action, address: str, browser: LocaleHint, requester: Requester
) -> None:
    player = find_player(db, address)
    known = player is not None and player.confirmed
    rate_limits.count_magic_link(db, requester, action.purpose, address, known)
    language = (player.language if player and known else None) or browser.language
    details = action.model_dump(mode="json") | browser._replace(language=language)._asdict()
    link = MagicLink(purpose=action.purpose, address=address, details=details)
    link.expires_at = now() + LIFETIME
    db.add(link)
    db.flush()
    db.emit(MagicLinkIssued(link.id, player.id if player else None))


def look_up(db: Transaction, key: str) -> tuple[str, Action]:
    """The address that a link went to, and what it does."""
    return _read(db.get(MagicLink, key))


def redeem(db: Transaction, key: str, browser: LocaleHint, requester: Requester) -> Redeemed:
    """Spend the link and do its action. If the action is refused, the link is kept."""
    spending = delete(MagicLink).where(MagicLink.id == key).returning(MagicLink)
    (address, action), seat = _read(db.scalar(spending)), None
    if isinstance(action, ChangeAddress):
        return Redeemed(lifecycle.change_address(db, action.session_key, address), None, None)
    if isinstance(action, JoinGame):
        repository.lock(db, By.JOIN_KEY, action.join_key)  # Games are locked before players.
    player = player_at(db, address, LocaleHint())
    confirm(player, action.name, LocaleHint(action.language, action.time_zone or browser.time_zone))
    if isinstance(action, JoinGame):
        seat = invitations.join(db, action.join_key, player.id, action.name)
    elif isinstance(action, HostGame) and not create.is_repeat(db, action.once, action.plan):
        seat = create.host_game(db, player.id, action.name, action.plan, requester)
    return Redeemed(Player.of(player), seat, action.next_path)


def _read(link: MagicLink | None) -> tuple[str, Action]:
    if link is None or link.expires_at <= now():
        raise InvalidToken(N_("This link has been used already, or has expired."))
    return link.address, _ACTIONS[link.purpose].model_validate(link.details)
