"""A seat that a link claims once: for a friend with only a name, or when a seat changes hands."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import select

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import Conflict, NotAllowed
from chinese_ten_service.game import chat, clocks, match, repository
from chinese_ten_service.game.events import SeatClaimed, SeatOffered, TurnOpened
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.lobby.invitations import sit_down
from chinese_ten_service.players.identity import LocaleHint
from chinese_ten_service.queries.seat_view import Person, SeatView, seat_view_of
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import PlayerRow, SeatRow, Status
from chinese_ten_service.store.records import Player, Seat


class Claimant(NamedTuple):
    account: Player | None
    browser: LocaleHint
    link_keys: Collection[str]  # Of the seats that the browser remembers.
    offered_in: Collection[str]  # The games in which the browser has offered a seat.


def may_be_offered(table: Table, seat: Seat) -> bool:
    """Whoever claims a seat sees its hand, so a player who is there cannot lose it this way."""
    deals, player = match.running(table), seat.player
    if not deals or player is None or player.id == table.setup.host_id or table.setup.practice:
        return False
    if any(seat.number in deal.game.left for deal in deals):
        return False
    return player.address is None or any(_is_missed(deal, seat) for deal in deals)


def offer(table: LockedTable, seat: Seat) -> None:
    """In a running game everyone is told, and the seat's old link works until the claim."""
    rate_limits.CHANGES_PER_GAME.hit(table.db, table.id)
    table.update_seat(seat, offered_at=table.now, invitation_key=new_key())
    table.touch()
    for deal in match.running(table):
        deal.append(EntryKind.OFFERED, seat.number, Actor.HOST)
    if table.game.deals:
        table.emit(SeatOffered(seat))


def open_claim(db: Transaction, key: str) -> tuple[SeatView, Person]:
    """An onlooker's view, as the seat's hand is not theirs until they claim it."""
    table = repository.read(db, By.INVITATION_KEY, key)
    seen = seat_view_of(table, None)
    return seen, seen.people[table.seat_with(key).number]


def claim(db: Transaction, key: str, name: str, claimant: Claimant) -> Seat:
    table = repository.lock(db, By.INVITATION_KEY, key)
    seat, name = table.seat_with(key), validation.name(name)
    if not table.is_on_offer(seat):
        raise Conflict(N_("This link has been used, or its offer has ended."))
    _refuse_a_second_seat(table, seat, claimant)
    player = (
        claimant.account
        or _same_guest(db, seat, claimant)
        or _new_guest(db, name, claimant.browser)
    )
    if table.status == Status.WAITING:
        return sit_down(table, table.replace_link(table.assign(seat, player)), name)
    _hand_over(table, seat, player, name)
    return table.seats[seat.number]


def _is_missed(table: Table, seat: Seat) -> bool:
    timeouts = table.log.timeouts_in_a_row(
        seat.number, match.last_seen_elsewhere(table, seat.number)
    )
    is_refusing = bool(seat.player and seat.player.mail_refused_at)
    return timeouts > 0 or seat.number in table.log.stand_ins or is_refusing


def _refuse_a_second_seat(table: Table, seat: Seat, claimant: Claimant) -> None:
    host, (account, _, held, offered_in) = table.seat_of(table.setup.host_id), claimant
    is_host = (host and host.link_key in held) or (account and account.id == table.setup.host_id)
    if (
        is_host
        or table.id in offered_in
        or (account and table.seat_of(account.id) not in (None, seat))
    ):
        raise NotAllowed(N_("You host this game or sit in it already. Please pass this link on."))


def _same_guest(db: Transaction, seat: Seat, claimant: Claimant) -> Player | None:
    """A guest who is asked to a rematch keeps their devices."""
    held = select(SeatRow.id).where(SeatRow.link_key.in_(claimant.link_keys))
    is_guest = seat.player is not None and seat.player.address is None
    return (
        seat.player
        if is_guest and db.scalar(held.filter_by(player_id=seat.player_id).limit(1))
        else None
    )


def _new_guest(db: Transaction, name: str, browser: LocaleHint) -> Player:
    db.add(row := PlayerRow(name=name, plays_last_card=True, **browser._asdict()))
    db.flush()
    return Player.of(row)


def _hand_over(table: LockedTable, old: Seat, player: Player, name: str) -> None:
    if old.player and old.player.address and old.player.id != player.id:
        chat.erase(table.db, old)  # Or their lines would stand under someone else's name.
    for deal in table.deals:
        seat = deal.assign(deal.seats[old.number], player)
        deal.update_seat(seat, name=name, offered_at=None, note=None, thread=None, queued_move=None)
    seat = table.replace_link(old)
    for deal in match.running(table):
        deal.append(EntryKind.CLAIMED, seat.number, Actor.PLAYER)
        if deal.is_turn_of(seat):
            clocks.start_turn(deal, deal.seats[seat.number])
            deal.emit(TurnOpened(deal.seats[seat.number]))
    table.emit(SeatClaimed(old))
