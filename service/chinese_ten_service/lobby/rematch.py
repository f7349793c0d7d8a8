"""The same table again, with the next dealer."""

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.common.rate_limits import Requester
from chinese_ten_service.game import match, repository
from chinese_ten_service.game.events import RematchOffered
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.lobby import create, invitations
from chinese_ten_service.lobby.options import GameOptions, Guest
from chinese_ten_service.players.identity import ANONYMOUS
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, SeatRow, SeatState, Status
from chinese_ten_service.store.records import Seat


def rematch(db: Transaction, link_key: str, requester: Requester) -> Seat:
    """If another player asked first, join theirs."""
    table, seat = repository.lock_seat(db, link_key)
    if seat.player is None or not match.whole_game(table).is_over:
        raise Conflict(N_("A rematch can start once the game is over."))
    if joined := _join(table, seat):
        return joined
    if table.setup.practice:  # Anyone may ask the same people again.
        create.require_may_practise(db, seat.player, requester.settings)
    row = _row_like(table, seat)
    if any(one.state == SeatState.OPEN and not one.player_id for one in row.seats):
        invitations.require_may_host(seat.player.address, requester.settings)
    again = create.open_lobby(db, row, seat.player.id, requester)
    for deal in table.deals:
        deal.update(rematch_id=again.id)
    table.touch()
    for old in table.deals[0].seats:
        if (new := again.seat_of(old.player_id)) and new.offered_at:
            table.emit(RematchOffered(old))
    return next(one for one in again.seats if one.player_id == seat.player_id)


def require_a_place(db: Transaction, link_key: str) -> None:
    """Refuse early what `rematch` would refuse, before a link is mailed for it."""
    table = repository.read(db, By.LINK_KEY, link_key)
    for again in repository.read_many(db, [table.setup.rematch_id or ""]).values():
        if again.status != Status.CANCELLED:
            _seat_in(again, table.seat_with(link_key))


def _seat_in(again: Table, old: Seat) -> Seat:
    if mine := again.seat_of(old.player_id):
        return mine
    raise Conflict(N_("The rematch has gone ahead without you. You can start a new game."))


def _join(table: LockedTable, seat: Seat) -> Seat | None:
    for again in repository.lock_many(table.db, [table.setup.rematch_id or ""]):
        if again.status == Status.CANCELLED:
            return None
        mine = _seat_in(again, seat)
        is_in = mine.state == SeatState.ACCEPTED
        return mine if is_in else invitations.sit_down(again, mine, mine.name)
    return None


def _row_like(table: Table, asker: Seat) -> GameRow:
    game = match.whole_game(table)
    staying = [old for old in table.seats if old is asker or not _is_deleted(old)]
    same = {old.number: _same_seat(n, old, old is asker) for n, old in enumerate(staying)}
    seats = list(same.values())
    if len(seats) == 1:
        seats.append(SeatRow(number=1, name=invitations.default_name(1), state=SeatState.OPEN))
    options = GameOptions.model_validate(
        table.setup._asdict()
        | {
            "guests": (Guest(),) * (len(seats) - 1),
            "length": game.length,
            "together": table.setup.deals_together > 0,
        }
    )
    options.check(create.OPERATOR_SHORTEST_TURN)
    row = options.to_row()
    row.practice, row.seats = table.setup.practice, seats
    # A webhook's address is its owner's secret, and the host gets to see it.
    row.webhook_id = table.setup.webhook_id if asker.player_id == table.setup.host_id else None
    dealer = same.get(game.next_dealer or 0, seats[0])
    row.first_dealer = dealer.id = new_key()
    return row


def _is_deleted(seat: Seat) -> bool:
    return bool(seat.player and seat.player.address is None and seat.player.name == ANONYMOUS)


def _same_seat(number: int, old: Seat, is_host: bool) -> SeatRow:
    """A guest cannot be invited. They join from the old table, or by a link from the host."""
    row = SeatRow(number=number, player_id=old.player_id, bot=old.bot, name=old.name)
    if is_host or old.player is None:
        row.state = SeatState.ACCEPTED
    elif old.player.address:
        row.state = SeatState.INVITED
    else:
        row.state, row.offered_at = SeatState.OPEN, now()
    return row
