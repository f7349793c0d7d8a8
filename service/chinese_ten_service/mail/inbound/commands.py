"""Doing the commands of a reply, through the same use cases as the site's buttons."""

from datetime import timedelta

from chinese_ten.errors import N_
from chinese_ten_service.accounts import absences, preferences
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import actions, clocks
from chinese_ten_service.i18n.catalogs import LANGUAGES
from chinese_ten_service.lobby.rematch import rematch
from chinese_ten_service.mail.inbound.reader import Command
from chinese_ten_service.notifications import policy
from chinese_ten_service.players.identity import LocaleHint
from chinese_ten_service.players.zones import find_zone
from chinese_ten_service.queries.seat_view import open_seat
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import PlayerRow
from chinese_ten_service.store.records import Player, Seat

ONLY_SHOWN = ("help", "status", "resign")
FOR_THE_ACCOUNT = ("away", "zone", "stop", "resume")


def reaches_beyond_seat(command: Command, player: Player) -> bool:
    """A forwarded mail carries the seat's token, and must not open more than that seat."""
    if command.name == "back":
        return _is_away(player)
    return command.name in (*FOR_THE_ACCOUNT, "rematch")


def in_lock_order(commands: list[Command]) -> list[Command]:
    """Those that lock all of a player's games come before those that lock one."""
    return sorted(commands, key=lambda one: one.name not in (*FOR_THE_ACCOUNT, "back"))


def check(command: Command) -> None:
    """Refuse a wrong argument, before anyone is asked to confirm it."""
    if command.name == "zone":
        find_zone(command.argument, LANGUAGES)
    if command.name == "away" and not int(command.argument or 0):
        raise UserError(N_("Please say for how many days, as in “away 7”."))


def perform(
    db: Transaction, seat: Seat, player: Player, command: Command, settings: Settings
) -> str:
    """Returns a word for what was done, which the answer puts into a sentence."""
    match command.name:
        case "away":
            absences.set_away(db, player.id, timedelta(days=int(command.argument)))
        case "zone":
            zone = find_zone(command.argument, LANGUAGES)
            preferences.set_locale(db, player.id, LocaleHint(time_zone=zone))
        case "stop" | "resume":
            preferences.set_subscribed(db, player.id, command.name == "resume")
        case "back":
            _come_back(db, seat)
        case "more_time":
            clocks.give_time(db, seat.link_key, None)
        case "nudge":
            late = clocks.nudge(db, seat.link_key)
            return "nudge" if policy.sends_nudges(db, late) else "nudge_unsent"
        case "cancel_next":
            match = open_seat(db, seat.link_key)[0].match
            for key in [line.link_key for line in match.deals] if match else [seat.link_key]:
                actions.unqueue(db, key or "")
        case "rematch":
            rematch(db, seat.link_key, Requester(f"player/{player.id}", settings))
    return command.name


def _come_back(db: Transaction, seat: Seat) -> None:
    player = Player.of(
        db.get_one(PlayerRow, seat.player_id)
    )  # The same reply may have said "away".
    if _is_away(player):
        absences.set_away(db, player.id, None)
    me = open_seat(db, seat.link_key)[0].me
    if me and me.has_stand_in:
        actions.take_seat_back(db, seat.link_key)


def _is_away(player: Player) -> bool:
    return player.away_until is not None and player.away_until > now()
