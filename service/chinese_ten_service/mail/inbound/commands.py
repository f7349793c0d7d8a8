"""Doing the commands of a reply, through the same use cases as the site's buttons."""

from datetime import timedelta

from chinese_ten.errors import N_
from chinese_ten_service.accounts import absences, preferences
from chinese_ten_service.clubs import membership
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
from chinese_ten_service.store.models import MemberState, PlayerRow
from chinese_ten_service.store.records import Player, Seat

ONLY_SHOWN = ("help", "status", "resign")
FOR_THE_CLUB = ("sit_out", "leave", "leave_club")
FOR_THE_ACCOUNT = ("away", "zone", "stop", "resume")


def reaches_beyond_seat(db: Transaction, seat: Seat, player: Player, command: Command) -> bool:
    """A forwarded mail carries the seat's token, and must not open more than that seat."""
    if command.name == "back":
        return _is_away(player) or _club_to_rejoin(db, seat) is not None
    return command.name in (*FOR_THE_ACCOUNT, *FOR_THE_CLUB, "rematch")


def in_lock_order(commands: list[Command]) -> list[Command]:
    """A club comes first, and then all of a player's games before any one of them."""
    order = (*FOR_THE_CLUB, "back", *FOR_THE_ACCOUNT)
    return sorted(commands, key=lambda one: (one.name not in FOR_THE_CLUB, one.name not in order))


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
    if command.name in FOR_THE_ACCOUNT:
        return for_account(db, player, command)
    if command.name in FOR_THE_CLUB:
        return for_club(db, open_seat(db, seat.link_key)[0].club_id, player, command)
    match command.name:
        case "back":
            return _come_back(db, seat)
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


def for_account(db: Transaction, player: Player, command: Command) -> str:
    if command.name == "away":
        absences.set_away(db, player.id, timedelta(days=int(command.argument)))
    elif command.name == "zone":
        zone = find_zone(command.argument, LANGUAGES)
        preferences.set_locale(db, player.id, LocaleHint(time_zone=zone))
    else:
        preferences.set_subscribed(db, player.id, command.name == "resume")
    return command.name


def for_club(db: Transaction, club_id: str | None, player: Player, command: Command) -> str:
    if club_id is None:
        raise UserError(N_("This game is not part of a club. To give it up, reply “resign”."))
    if command.name == "back":
        membership.come_back(db, club_id, player.id)
        return "back_in_club"
    if command.name == "sit_out":
        membership.sit_out(db, club_id, player.id)
        return "sit_out"
    membership.leave(db, club_id, player.id)
    return "leave"


def end_absence(db: Transaction, player_id: str | None) -> None:
    player = Player.of(db.get_one(PlayerRow, player_id))  # The same reply may have said "away".
    if _is_away(player):
        absences.set_away(db, player.id, None)


def _come_back(db: Transaction, seat: Seat) -> str:
    if (club_id := _club_to_rejoin(db, seat)) and seat.player_id:
        membership.come_back(db, club_id, seat.player_id)
    end_absence(db, seat.player_id)
    me = open_seat(db, seat.link_key)[0].me
    if me and (me.has_stand_in or me.is_on_offer):
        actions.take_seat_back(db, seat.link_key)
    return "back_in_club" if club_id else "back"


def _club_to_rejoin(db: Transaction, seat: Seat) -> str | None:
    """For someone who chose to stay out, "back" means the club only if it can mean nothing else."""
    seen = open_seat(db, seat.link_key)[0]
    member = membership.member_of(db, seen.club_id, seat.player_id) if seen.club_id else None
    if member is None or member.state in (MemberState.ACTIVE, MemberState.REMOVED):
        return None
    is_absent = seat.player is not None and _is_away(seat.player)
    is_absent |= bool(seen.me and (seen.me.has_stand_in or seen.me.is_on_offer))
    return None if is_absent and member.state != MemberState.TIMED_OUT else seen.club_id


def _is_away(player: Player) -> bool:
    return player.away_until is not None and player.away_until > now()
