"""The ways to make a game: by invitation, against the computer, or by command."""

from collections.abc import Sequence
from datetime import timedelta
from hashlib import sha256

from sqlalchemy import select

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.addresses import Contact, check_distinct
from chinese_ten_service.common.errors import NotAllowed
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import flow, repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.lobby import invitations
from chinese_ten_service.lobby.options import GameOptions, Guest
from chinese_ten_service.players.identity import LocaleHint, player_at
from chinese_ten_service.settings import Settings
from chinese_ten_service.store import counters
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, PlayerRow, SeatRow, SeatState, Status
from chinese_ten_service.store.records import Player, Seat

OPERATOR_SHORTEST_TURN = timedelta(seconds=5)


def check_options(options: GameOptions, host_address: str | None, settings: Settings) -> None:
    invitations.require_may_host(host_address, settings)
    options.check()
    addresses = [host_address, *(guest.address for guest in options.guests)]
    check_distinct([address for address in addresses if address])


def is_repeat(db: Transaction, once: str, options: GameOptions) -> bool:
    """Each copy of the form has a key of its own, so that sending it twice makes one game."""
    return counters.count(db, f"form/{once}/{options.guests}", rate_limits.DAY) > 1


def host_game(
    db: Transaction, host_id: str, name: str, options: GameOptions, requester: Requester
) -> str:
    """Make the game and invite the guests. Returns its id."""
    host = db.get_one(PlayerRow, host_id)
    check_options(options, host.address, requester.settings)
    row = options.to_row()
    row.seats, row.host_name = (
        ([_taken_seat(0, host, name)], None) if options.host_sits else ([], name)
    )
    for guest in options.guests:
        row.seats.append(_guest_seat(db, row.seats, guest, host))
    return open_lobby(db, row, host.id, requester).id


def start_practice(
    db: Transaction,
    account: Player | None,
    options: GameOptions,
    browser: LocaleHint,
    requester: Requester,
) -> Seat:
    """Deal a game against the computer at once. It needs no address and sends no mail."""
    require_may_practise(db, account, requester.settings)
    options.check()
    rate_limits.PRACTICE_PER_CLIENT.hit(db, requester.client)
    player = (
        db.get_one(PlayerRow, account.id)
        if account
        else PlayerRow(**browser._asdict(), plays_last_card=True)
    )
    row = options.to_row()
    row.practice, row.bot_queue = True, _bot_queue(requester)
    row.seats = [_taken_seat(0, player, player.name)]
    for guest in options.guests:
        row.seats.append(_bot_seat(row.seats, guest.bot or "easy"))
    table = store(db, row)
    flow.begin(table)
    return table.seats[0]


def start_at_once(
    db: Transaction,
    contacts: Sequence[Contact],
    title: str,
    turn_seconds: int,
    length: int,
    together: bool = False,
) -> list[str]:
    """The operator's way: no invitations and no rate limits. Returns the ids of the games."""
    check_distinct([contact.address for contact in contacts])
    guests = (Guest(),) * (len(contacts) - 1)
    options = GameOptions(
        title=title, guests=guests, turn_seconds=turn_seconds, length=length, together=together
    )
    options.check(OPERATOR_SHORTEST_TURN)
    players = [
        player_at(db, contact.address, LocaleHint(), plays_last_card=False) for contact in contacts
    ]
    for player in players:
        player.confirmed = True  # The operator vouches for the address.
    row = options.to_row()
    row.host_id = players[0].id
    row.seats = [_taken_seat(n, players[n], contact.name) for n, contact in enumerate(contacts)]
    flow.begin(table := store(db, row))
    return [deal.id for deal in table.deals]


def require_may_practise(db: Transaction, player: Player | None, settings: Settings) -> None:
    if settings.may_host(player.address if player else None):
        return
    seats = select(SeatRow.id).join(GameRow).where(~GameRow.practice)
    taken = seats.where(SeatRow.state == SeatState.ACCEPTED).limit(1)
    if player is None or db.scalar(taken.where(SeatRow.player_id == player.id)) is None:
        raise NotAllowed(
            N_("This is a private site. If you have played here, sign in to play the computer.")
        )


def _bot_queue(requester: Requester) -> str:
    """One of 4,096, which is enough to tell visitors apart and too few to identify one."""
    return sha256(requester.client.encode()).hexdigest()[:3]


def store(db: Transaction, row: GameRow) -> LockedTable:
    row.status = Status.WAITING
    db.add(row)
    db.flush()
    return repository.lock(db, By.ID, row.id)


def open_lobby(db: Transaction, row: GameRow, host_id: str, requester: Requester) -> LockedTable:
    if row.practice:
        rate_limits.PRACTICE_PER_CLIENT.hit(db, requester.client)
        row.bot_queue = _bot_queue(requester)
    else:
        rate_limits.GAMES_PER_HOST.hit(db, host_id)
    row.host_id = host_id
    table = store(db, row)
    for seat in table.seats:
        if seat.state == SeatState.INVITED:
            invitations.invite(table, seat, requester)
    invitations.begin_if_full(table)
    return table


def _taken_seat(number: int, player: PlayerRow, name: str | None) -> SeatRow:
    player.name = player.name or name
    name = name or invitations.default_name(number)
    return SeatRow(number=number, player=player, name=name, state=SeatState.ACCEPTED)


def _bot_seat(before: Sequence[SeatRow], level: str) -> SeatRow:
    name = f"Computer {1 + sum(bool(seat.bot) for seat in before)}"
    return SeatRow(number=len(before), bot=level, name=name, state=SeatState.ACCEPTED)


def _guest_seat(
    db: Transaction, before: Sequence[SeatRow], guest: Guest, host: PlayerRow
) -> SeatRow:
    if guest.bot:
        return _bot_seat(before, guest.bot)
    number = len(before)
    name = guest.name or invitations.default_name(number)
    if guest.address is None:
        offered_at = now() if guest.name else None
        return SeatRow(number=number, name=name, state=SeatState.OPEN, offered_at=offered_at)
    guess = LocaleHint(guest.language or host.language, guest.time_zone or host.time_zone)
    player = player_at(db, guest.address, guess)
    return SeatRow(number=number, player=player, name=name, state=SeatState.INVITED)
