"""One notification for all the deals of a match that wait for a player."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from chinese_ten_service.game import match
from chinese_ten_service.game.log import Actor
from chinese_ten_service.game.table import Table
from chinese_ten_service.notifications import outbox, payloads
from chinese_ten_service.notifications.outbox import Queued
from chinese_ten_service.notifications.payloads import Position
from chinese_ten_service.store.database import Transaction

LONGEST_HOLD = timedelta(minutes=2)


def for_the_match(queued: Queued, table: Table, seat: int) -> Queued:
    """Turn news of one deal into news of its match. That of several deals then comes out equal."""
    waiting, payload = match.waiting_for(table, seat), queued.payload
    positions = {
        deal.setup.deal: Position(deal.game.seq, deal.log.position) for deal in table.deals
    }
    stamp = {"queued_at_seq": match.whole_game(table).seq, "queued_at_position": None}
    payload = payload.model_copy(update=stamp | {"positions": positions})
    once, not_before = queued.once, None
    if isinstance(payload, payloads.AboutTurn):
        turns = _open_turns(waiting)
        # `once` begins with the turn, whose place all the open turns now take.
        sitting = ".".join(f"{deal.setup.deal}:{deal.log.turn_id}" for deal in waiting)
        once = once and f"{sitting}/{once.partition('/')[2]}"
        payload = payload.model_copy(update={"turn": None, "turns": turns})
    if isinstance(payload, payloads.Turn):
        not_before = _end_of_hold(waiting)
    if isinstance(payload, payloads.FinalWarning):
        warns = {table.id: payload.deadline_id}
        payload, once = payload.model_copy(update={"deadline_id": None, "warns": warns}), None
    if isinstance(payload, payloads.Timeout):
        # The other turns of the missed sitting may run out soon, and the last mail tells of all.
        payload = payload.model_copy(update={"count": match.timeouts_of(table, seat)})
        once, not_before = None, table.now + hold_time(table)
    return Queued(payload, queued.player_id, table.setup.match_id, once, not_before)


def end_holds(db: Transaction, table: Table) -> None:
    """A sitting can end with a move that opens no turn, such as the last of a deal."""
    waiting = {seat.player_id: match.waiting_for(table, seat.number) for seat in table.seats}
    if ready := [player for player, deals in waiting.items() if deals and not _end_of_hold(deals)]:
        outbox.release_held_turns(db, table.setup.match_id, ready)


def _open_turns(waiting: Sequence[Table]) -> dict[str, int | None]:
    return {deal.id: deal.log.turn_id for deal in waiting}


def _end_of_hold(waiting: Sequence[Table]) -> datetime | None:
    """News waits while those who passed a turn on are still working through their other deals."""
    fresh = {
        deal: clock.opened_at + hold_time(deal)
        for deal in waiting
        if (clock := deal.log.clock) and clock.opened_at + hold_time(deal) > deal.now
    }
    is_held = any(other.game.turn in _passed_on_by(deal) for deal in fresh for other in deal.deals)
    return min(fresh.values()) if is_held else None


def _passed_on_by(table: Table) -> set[int | None]:
    """The last person who moved, and any computer players after them."""
    seats = set()
    for entry in reversed(table.log.moves):
        seats.add(entry.seat)
        if entry.actor in (Actor.PLAYER, Actor.TIMEOUT):
            break
    return seats - {table.game.turn}


def hold_time(table: Table) -> timedelta:
    return min(LONGEST_HOLD, table.turn_time / 20)
