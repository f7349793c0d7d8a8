"""Finding and making players."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import Conflict, InvalidToken
from chinese_ten_service.players.local_time import zone_of
from chinese_ten_service.players.zones import zone_at_offset
from chinese_ten_service.store.columns import now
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


def player_at(
    db: Transaction, address: str, guess: LocaleHint, plays_last_card: bool = True
) -> PlayerRow:
    """The player with this address, made if need be. A guess never overrides what they chose."""
    db.execute(db.insert_if_new(PlayerRow).values(address=address, plays_last_card=plays_last_card))
    player = db.scalars(select(PlayerRow).where(PlayerRow.address == address)).one()
    if guess.language and not (player.confirmed and player.language):
        player.language, player.language_is_guess = guess.language, True
    if guess.time_zone and not (player.confirmed and player.time_zone):
        player.time_zone, player.zone_is_guess = guess.time_zone, True
    return player


def confirm(player: PlayerRow, name: str | None, browser: LocaleHint) -> None:
    """The player has just used a link from their mail, so their address works."""
    if not player.confirmed:
        adopt(player, browser)
    player.confirmed = True
    player.name = player.name or name
    fill_gaps(player, browser)


def fill_gaps(player: PlayerRow, browser: LocaleHint) -> None:
    zone = None if Player.of(player).has_own_zone else browser.time_zone
    adopt(player, LocaleHint(None if player.language else browser.language, zone))


def adopt(player: PlayerRow, own: LocaleHint, is_chosen: bool = False) -> None:
    """A browser knows the time zone, but someone else may have set its language."""
    if own.language:
        player.language, player.language_is_guess = own.language, not is_chosen
    if own.time_zone:
        player.time_zone, player.zone_is_guess = own.time_zone, False


def suggest_locale(db: Transaction, player_id: str, guess: LocaleHint) -> None:
    """A host's or an organiser's choice, which holds until the player makes their own."""
    [row] = lock_players(db, [player_id])
    player = Player.of(row)
    language = None if player.has_own_language else guess.language
    zone = None if player.has_own_zone else guess.time_zone
    if not (language or zone):
        raise Conflict(N_("They have chosen that for themselves, or you chose nothing."))
    if language:
        row.language, row.language_is_guess = language, True
    if zone:
        row.time_zone, row.zone_is_guess, row.zone_is_hosts_choice = zone, True, True


def note_locale(db: Transaction, player: Player, browser: LocaleHint) -> None:
    """Take from the browser whatever we do not know of the player yet."""
    if (browser.language and not player.language) or (
        browser.time_zone and not player.has_own_zone
    ):
        fill_gaps(db.get_one(PlayerRow, player.id), browser)


def correct_guessed_zone(db: Transaction, player_id: str, offset: timedelta) -> bool:
    """Follow the clock that a player's mail shows, unless they have a zone of their own."""
    row = db.get_one(PlayerRow, player_id)
    player = Player.of(row)
    is_settled = player.has_own_zone or row.zone_is_hosts_choice
    if is_settled or now().astimezone(zone_of(player)).utcoffset() == offset:
        return False
    if zone := zone_at_offset(offset, player.language):
        row.time_zone, row.zone_is_guess = zone, True
    return zone is not None
