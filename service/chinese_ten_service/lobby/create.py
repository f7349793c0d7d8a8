"""The ways to make a game: by invitation, as a rematch, against the computer, or by command."""

from collections.abc import Sequence
from datetime import timedelta

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import Conflict, NotAllowed
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import flow
from chinese_ten_service.game.repository import BY_ID
from chinese_ten_service.game.table import Table, new_table
from chinese_ten_service.lobby import invitations
from chinese_ten_service.lobby.options import GameOptions, Guest
from chinese_ten_service.players.identity import LocaleHint, player_at
from chinese_ten_service.settings import Settings
from chinese_ten_service.store import counters
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, Player, Seat, SeatState, Status

OPERATOR_SHORTEST_TURN = timedelta(seconds=5)


def check_options(options: GameOptions, host_address: str | None, settings: Settings) -> None:
    _require_may_host(host_address, settings)
    options.check()
    addresses = [host_address, *(guest.address for guest in options.guests)]
    validation.check_distinct([address for address in addresses if address])


def is_repeat(db: Transaction, once: str, options: GameOptions) -> bool:
    """Each copy of the form has a mark of its own, so that sending it twice makes one game."""
    return counters.count(db, f"form/{once}/{options.guests}", rate_limits.DAY) > 1


def host_game(
    db: Transaction, host: Player, name: str, options: GameOptions, requester: Requester
) -> Seat:
    """Make the game and invite the guests. Returns the host's seat."""
    check_options(options, host.address, requester.settings)
    row = options.to_row()
    row.seats = [_taken_seat(0, host, name)]
    for guest in options.guests:
        row.seats.append(_guest_seat(db, row.seats, guest, host))
    _open_lobby(db, row, host, requester)
    return row.seats[0]


def rematch(table: Table, seat: Seat, requester: Requester) -> Seat:
    """The same table again, with the next dealer. If another player asked first, join theirs."""
    db, host = table.db, seat.player
    if host is None or not table.game.is_over:
        raise Conflict(N_("A rematch can start once the game is over."))
    if joined := _join_rematch(table, seat):
        return joined
    staying = [old for old in table.seats if old is seat or _can_be_asked_again(old)]
    guests = tuple(Guest(bot=old.bot) for old in staying if old is not seat)
    row = table.row
    options = GameOptions(
        row.title, guests, row.turn_seconds, row.length, row.on_timeout, row.rules
    )
    _require_may_host(host.address, requester.settings)
    options.check(OPERATOR_SHORTEST_TURN)
    again = options.to_row()
    again.practice = row.practice
    seats = {old.number: _same_seat(n, old, old is seat) for n, old in enumerate(staying)}
    again.seats = list(seats.values())
    dealer = seats.get(table.game.next_dealer or 0, again.seats[0])
    again.first_dealer = dealer.id = new_key()
    _open_lobby(db, again, host, requester)
    row.rematch_id = again.id
    table.touch()
    return seats[seat.number]


def start_practice(
    db: Transaction,
    player: Player | None,
    options: GameOptions,
    browser: LocaleHint,
    requester: Requester,
) -> Seat:
    """Deal a game against the computer at once. It needs no address and sends no mail."""
    check_options(options, player.address if player else None, requester.settings)
    rate_limits.PRACTICE_PER_CLIENT.hit(db, requester.client)
    player = player or Player(**browser._asdict())
    row = options.to_row()
    row.practice = True
    row.seats = [_taken_seat(0, player, player.name)]
    for guest in options.guests:
        row.seats.append(_bot_seat(row.seats, guest.bot or "easy"))
    flow.begin(new_table(db, row))
    return row.seats[0]


def start_at_once(
    db: Transaction,
    contacts: Sequence[validation.Contact],
    title: str,
    turn_seconds: int,
    length: int,
) -> str:
    """The operator's way: no invitations and no budgets. Returns the game's id."""
    validation.check_distinct([contact.address for contact in contacts])
    options = GameOptions(title, (Guest(),) * (len(contacts) - 1), turn_seconds, length)
    options.check(OPERATOR_SHORTEST_TURN)
    players = [player_at(db, contact.address, LocaleHint()) for contact in contacts]
    for player in players:
        player.confirmed = True  # The operator vouches for the address.
    row = options.to_row()
    row.host_id = players[0].id
    row.seats = [_taken_seat(n, players[n], contact.name) for n, contact in enumerate(contacts)]
    flow.begin(new_table(db, row))
    return row.id


def _require_may_host(address: str | None, settings: Settings) -> None:
    if not settings.may_host(address):
        raise NotAllowed(N_("This is a private site: only its own hosts may start games."))


def _open_lobby(db: Transaction, row: GameRow, host: Player, requester: Requester) -> None:
    if row.practice:
        rate_limits.PRACTICE_PER_CLIENT.hit(db, requester.client)
    else:
        rate_limits.GAMES_PER_HOST.hit(db, host.id)
    row.host_id = host.id
    table = new_table(db, row)
    row.due_at = table.now + invitations.INVITATION_LIFE
    for seat in row.seats:
        if seat.state == SeatState.INVITED:
            invitations.invite(table, seat, requester)
    invitations.begin_if_full(table)


def _join_rematch(table: Table, seat: Seat) -> Seat | None:
    if table.row.rematch_id is None or table.db.get(GameRow, table.row.rematch_id) is None:
        return None
    again = BY_ID.lock(table.db, table.row.rematch_id)
    mine = again.seat_of(seat.player_id)
    if mine is None or again.row.status == Status.CANCELLED:
        return None
    if mine.state != SeatState.ACCEPTED:
        invitations.sit_down(again, mine, mine.name)
    return mine


def _can_be_asked_again(seat: Seat) -> bool:
    return bool(seat.bot or (seat.player and seat.player.address))


def _taken_seat(number: int, player: Player, name: str | None) -> Seat:
    player.name = player.name or name
    name = name or invitations.default_name(number)
    return Seat(number=number, player=player, name=name, state=SeatState.ACCEPTED)


def _bot_seat(before: Sequence[Seat], level: str) -> Seat:
    name = f"Computer {1 + sum(bool(seat.bot) for seat in before)}"
    return Seat(number=len(before), bot=level, name=name, state=SeatState.ACCEPTED)


def _guest_seat(db: Transaction, before: Sequence[Seat], guest: Guest, host: Player) -> Seat:
    if guest.bot:
        return _bot_seat(before, guest.bot)
    number = len(before)
    name = guest.name or invitations.default_name(number)
    if guest.address is None:
        return Seat(number=number, name=name, state=SeatState.OPEN)
    guess = LocaleHint(guest.language or host.language, host.time_zone)
    player = player_at(db, guest.address, guess)
    return Seat(number=number, player=player, name=name, state=SeatState.INVITED)


def _same_seat(number: int, old: Seat, is_host: bool) -> Seat:
    state = SeatState.ACCEPTED if is_host or old.bot else SeatState.INVITED
    return Seat(number=number, player=old.player, bot=old.bot, name=old.name, state=state)
