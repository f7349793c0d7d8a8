"""What happens by itself between decisions: dealing, flipping, opening turns and ending."""

import secrets
from collections.abc import Sequence
from typing import Literal

from chinese_ten import DECK, Card, Move, view
from chinese_ten.turns import is_flip
from chinese_ten_service.game import clocks, match, repository
from chinese_ten_service.game.events import (
    DealEnded,
    GameEnded,
    GameStarted,
    MatchAdvanced,
    TurnOpened,
)
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.queued_moves import queued_move
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.store.records import Seat

UNATTENDED_ROUNDS = 2


def begin(table: LockedTable) -> None:
    table.update(on_timeout=table.on_timeout)
    repository.add_deals(table)
    chosen = [seat for seat in table.seats if seat.id == table.setup.first_dealer]
    first_dealer = draw_dealer(chosen or table.seats).number
    for deal in table.deals:
        _deal(deal, (first_dealer + deal.setup.deal) % len(table.seats))
        advance(deal)
    table.emit(GameStarted(table.id))


def lay(table: LockedTable, move: Move, actor: Actor) -> None:
    table.append(EntryKind.MOVE, table.game.turn, actor, str(move))
    if table.setup.deals_together:
        table.emit(MatchAdvanced(table.setup.match_id))


def advance(table: LockedTable) -> None:
    """Run the game up to the next decision, or to its end."""
    was_queued = False
    while not table.game.is_over:
        seat, at_turn_start = table.seat_to_move, not is_flip(table.game.seq)
        if at_turn_start and _is_abandoned(table):
            end_early(table, "expired", None)
            return
        if seat is None:
            _deal(table, table.game.next_dealer or 0)
        elif (queued := queued_move(table, seat)) and not queued.objection:
            lay(table, queued.move, Actor.PLAYER)
            was_queued = True
        elif move := _automatic_move(table, seat):
            lay(table, move, Actor.BOT if table.is_run_by_bot(seat) else Actor.AUTO)
        else:
            # A flip choice belongs to the open turn, unless we laid the card before it.
            if at_turn_start or was_queued or table.log.moves[-1].actor == Actor.AUTO:
                clocks.start_turn(table, seat)
                table.emit(TurnOpened(seat))
            return
    table.emit(DealEnded(table.id) if match.running(table) else GameEnded(table.id))


def change_hands(
    table: LockedTable, kind: EntryKind, seat: Seat, actor: Actor, is_moving: bool = False
) -> None:
    """Hand a seat to a bot, or back to its player, in every deal that still runs.

    `is_moving`: the caller is in the middle of a turn at this table, and will advance it.
    """
    deals = match.running(table)
    for deal in deals:
        deal.append(kind, seat.number, actor)
    for deal in deals:
        if deal.is_turn_of(seat) and not (is_moving and deal is table):
            advance(deal)


def end_early(
    table: LockedTable, reason: Literal["resigned", "expired"], seat: Seat | None
) -> None:
    actor = Actor.PLAYER if reason == "resigned" else Actor.TIMEOUT
    for deal in table.deals:
        if not deal.game.is_over:
            deal.append(EntryKind.END, seat.number if seat else None, actor, reason=reason)
    table.emit(GameEnded(table.id))


def call_off(table: LockedTable) -> None:
    for deal in match.running(table):
        deal.append(EntryKind.END, None, Actor.HOST, reason="expired")
    table.emit(GameEnded(table.id))


def draw_dealer(seats: Sequence[Seat]) -> Seat:
    return secrets.choice(seats)


def shuffled_deck() -> list[Card]:
    return secrets.SystemRandom().sample(DECK, len(DECK))


def _is_abandoned(table: Table) -> bool:
    turns = table.log.unattended_turns(match.last_seen_elsewhere(table))
    return turns >= UNATTENDED_ROUNDS * len(table.seats)


def _deal(table: LockedTable, dealer: int) -> None:
    deck = " ".join(shuffled_deck())
    table.append(EntryKind.DEAL, dealer, Actor.SERVICE, deck=deck, salt=secrets.token_hex(16))


def _automatic_move(table: Table, seat: Seat) -> Move | None:
    """The flip or the last card, unless its player wants to be asked."""
    seen = view(table.game, seat.number)
    player = None if table.is_run_by_bot(seat) else seat.player
    if len(seen.playable) > 1:
        return None
    leaves_a_choice = len(set(map(seen.scoring.gain, seen.legal))) > 1
    if seen.flipped:
        is_there = table.log.moves[-1].actor != Actor.TIMEOUT
        asks = bool(player and player.chooses_flips and is_there and leaves_a_choice)
    else:
        lets_us = player and (player.plays_last_card or table.setup.deals_together)
        asks = not lets_us or leaves_a_choice
    return None if asks else seen.best_capture(seen.playable[0])
