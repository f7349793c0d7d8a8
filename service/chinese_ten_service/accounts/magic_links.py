"""Mailed links that work once, such as to sign in, host a game, take a seat or change an address.

Each has a code, which the browser that asked can use in its place.
"""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from pydantic import BaseModel

from chinese_ten.errors import N_
from chinese_ten_service.accounts import guests, lifecycle
from chinese_ten_service.clubs import membership
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import repository
from chinese_ten_service.game.events import MagicLinkIssued
from chinese_ten_service.game.repository import By
from chinese_ten_service.lobby import create, invitations
from chinese_ten_service.lobby.options import GameOptions
from chinese_ten_service.lobby.rematch import rematch
from chinese_ten_service.players.identity import LocaleHint, confirm, find_player, player_at
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import MagicLink
from chinese_ten_service.store.records import Player

# As long as a recipient's rate limit lasts, so that whoever hits the limit has working links.
LIFETIME = rate_limits.DAY
_SPENT = N_("This link has been used already, or has expired.")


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


class JoinClub(Action, frozen=True):
    purpose = "club"
    club: str  # Its name.
    name: str
    join_key: str


class Rematch(Action, frozen=True):
    purpose = "rematch"
    link_key: str


class AddAddress(Action, frozen=True):
    purpose = "add-address"
    link_key: str


_ACTIONS = {action.purpose: action for action in Action.__subclasses__()}


class Used(NamedTuple):
    address: str
    game_id: str | None
    next_path: str | None


class Redeemed(NamedTuple):
    player: Player
    game_id: str | None
    next_path: str | None


def issue(
    db: Transaction, action: Action, address: str, browser: LocaleHint, requester: Requester
) -> str:
    """Returns the link's key, which is of no use without its signature or its code."""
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
    return link.id


def look_up(db: Transaction, key: str) -> tuple[str, Action]:
    """The address that a link went to, and what it does."""
    return _read(db.get(MagicLink, key))


def earlier_use(db: Transaction, key: str) -> Used | None:
    link = db.get(MagicLink, key)
    return (
        Used(link.address, link.game_id, link.details.get("next_path"))
        if link and link.used_at
        else None
    )


def redeem(db: Transaction, key: str, browser: LocaleHint, requester: Requester) -> Redeemed:
    """Spend the link and do its action. If the action is refused, the link is kept."""
    return _act(db, _lock(db, key), browser, requester)


def count_try(db: Transaction, keys: Sequence[str]) -> list[str]:
    """Returns the links whose codes may still be tried. Commit it before judging the code."""
    return [key for key in keys if not rate_limits.TRIES_PER_CODE.excess(db, key)]


def redeem_code(db: Transaction, key: str, browser: LocaleHint, requester: Requester) -> Redeemed:
    """The link may have been opened in a mail app's own browser. Then this only signs in."""
    link = _lock(db, key)
    if link.code_used or link.expires_at <= now():
        raise InvalidToken(_SPENT)
    link.code_used = True
    if link.used_at and (player := find_player(db, link.address)):
        return Redeemed(Player.of(player), link.game_id, link.details.get("next_path"))
    return _act(db, link, browser, requester)


def _lock(db: Transaction, key: str) -> MagicLink:
    if link := db.get(MagicLink, key, with_for_update=True):
        return link
    raise InvalidToken(_SPENT)


def _act(db: Transaction, link: MagicLink, browser: LocaleHint, requester: Requester) -> Redeemed:
    address, action = _read(link)
    link.used_at = now()
    if isinstance(action, ChangeAddress):
        return Redeemed(lifecycle.change_address(db, action.session_key, address), None, None)
    # Clubs and games are locked before players.
    if isinstance(action, JoinClub):
        membership.lock_by_link(db, action.join_key)
    if isinstance(action, JoinGame):
        repository.lock(db, By.JOIN_KEY, action.join_key)
    seat = None
    if isinstance(action, Rematch):
        seat = rematch(db, action.link_key, requester)
    elif isinstance(action, AddAddress):
        seat = guests.add_address(db, action.link_key, address)
    player = player_at(db, address, LocaleHint())
    confirm(player, action.name, LocaleHint(action.language, action.time_zone or browser.time_zone))
    if isinstance(action, JoinGame):
        seat = invitations.join(db, action.join_key, player.id, action.name)
    elif isinstance(action, HostGame) and not create.is_repeat(db, action.once, action.plan):
        link.game_id = create.host_game(db, player.id, action.name, action.plan, requester)
    elif isinstance(action, JoinClub):
        membership.join(db, action.join_key, player.id, action.name)
    link.game_id = seat.game_id if seat else link.game_id
    return Redeemed(Player.of(player), link.game_id, action.next_path)


def _read(link: MagicLink | None) -> tuple[str, Action]:
    if link is None or link.used_at or link.expires_at <= now():
        raise InvalidToken(_SPENT)
    return link.address, _ACTIONS[link.purpose].model_validate(link.details)
