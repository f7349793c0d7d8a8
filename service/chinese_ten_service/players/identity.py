"""Finding and making players."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import PlayerRow
from chinese_ten_service.store.records import Player

ANONYMOUS = "Former player"
_BY_SESSION = select(PlayerRow).where(PlayerRow.session_key == bindparam("key"))


class LocaleHint(NamedTuple):
    """The language and time zone that a browser, or failing that a host, suggests."""

    language: str | None = None
    time_zone: str | None = None


def find_player(db: Transaction, address: str) -> PlayerRow | None:
    return db.scalar(select(PlayerRow).where(PlayerRow.address == address))


def signed_in_player(db: Transaction, session_key: str) -> Player | None:
    row = db.scalar(_BY_SESSION, {"key": session_key})
    return Player.of(row) if row else None


def player_by_mail_key(db: Transaction, mail_key: str) -> Player:
    row = db.scalar(select(PlayerRow).where(PlayerRow.mail_key == mail_key))
    if row is None:
        raise InvalidToken(N_("This link no longer works. It may have been replaced."))
    return Player.of(row)


def lock_players(db: Transaction, player_ids: Sequence[str | None]) -> list[PlayerRow]:
    """Lock any games first: docs/design.md has the order that rules out deadlocks."""
    players = select(PlayerRow).where(PlayerRow.id.in_(player_ids)).order_by(PlayerRow.id)
    locking = players.with_for_update(key_share=True).execution_options(populate_existing=True)
    return list(db.scalars(locking))


def player_at(db: Transaction, address: str, guess: LocaleHint) -> PlayerRow:
    """The player with this address, made if need be. A guess never overrides what they have."""
    db.execute(db.insert_if_new(PlayerRow).values(address=address))
    player = db.scalars(select(PlayerRow).where(PlayerRow.address == address)).one()
    if player.confirmed:
        fill_gaps(player, guess)
    else:
        adopt(player, guess)
    return player


def confirm(player: PlayerRow, name: str | None, browser: LocaleHint) -> None:
    """The player has just used a link from their mail, so their address works."""
    if not player.confirmed:
        adopt(player, browser)
    player.confirmed = True
    player.name = player.name or name
    fill_gaps(player, browser)


def fill_gaps(player: PlayerRow, guess: LocaleHint) -> None:
    player.language = player.language or guess.language
    player.time_zone = player.time_zone or guess.time_zone


def adopt(player: PlayerRow, locale: LocaleHint) -> None:
    player.language = locale.language or player.language
    player.time_zone = locale.time_zone or player.time_zone


def note_locale(db: Transaction, player: Player, browser: LocaleHint) -> None:
    """Take from the browser whatever we do not know of the player yet."""
    if (browser.language and not player.language) or (browser.time_zone and not player.time_zone):
        fill_gaps(db.get_one(PlayerRow, player.id), browser)
