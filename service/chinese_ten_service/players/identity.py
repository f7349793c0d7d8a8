"""Finding and making players."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Player

_BY_SESSION = select(Player).where(Player.session_key == bindparam("key"))


class LocaleHint(NamedTuple):
    """The language and time zone that a browser, or failing that a host, suggests."""

    language: str | None = None
    time_zone: str | None = None


def find_player(db: Transaction, address: str) -> Player | None:
    return db.scalar(select(Player).where(Player.address == address))


def signed_in_player(db: Transaction, session_key: str) -> Player | None:
    return db.scalar(_BY_SESSION, {"key": session_key})


def player_at(db: Transaction, address: str, guess: LocaleHint) -> Player:
    """The player with this address, made if need be. A guess never overrides what they have."""
    db.execute(db.insert_if_new(Player).values(address=address))
    player = db.scalars(select(Player).where(Player.address == address)).one()
    if player.confirmed:
        fill_gaps(player, guess)
    else:
        adopt(player, guess)
    return player


def confirm(player: Player, name: str | None, browser: LocaleHint) -> None:
    """The player has just used a link from their mail, so their address works."""
    if not player.confirmed:
        adopt(player, browser)
    player.confirmed = True
    player.name = player.name or name
    fill_gaps(player, browser)


def fill_gaps(player: Player, guess: LocaleHint) -> None:
    player.language = player.language or guess.language
    player.time_zone = player.time_zone or guess.time_zone


def adopt(player: Player, locale: LocaleHint) -> None:
    player.language = locale.language or player.language
    player.time_zone = locale.time_zone or player.time_zone
