"""What happens by itself between decisions: dealing, flipping, opening turns and ending."""

import secrets
from collections.abc import Sequence
from typing import Literal

from chinese_ten import DECK, Card, Move, view
from chinese_ten.turns import is_flip
from chinese_ten_service.game import clocks
from chinese_ten_service.game.events import GameEnded, GameStarted, TurnOpened
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.store.records import Seat

UNATTENDED_ROUNDS = 2


def begin(table: LockedTable) -> None:
    table.update(on_timeout=table.on_timeout)
    advance(table)
    table.emit(GameStarted(table.id))


def lay(table: LockedTable, move: Move, actor: Actor) -> None:
    table.append(EntryKind.MOVE, table.game.turn, actor, str(move))


def advance(table: LockedTable) -> None:
    """Run the game up to the next decision, or to its end."""
    while not table.game.is_over:
        seat, at_turn_start = table.seat_to_move, not is_flip(table.game.seq)
        if at_turn_start and table.log.unattended_turns >= UNATTENDED_ROUNDS * len(table.seats):
            table.append(EntryKind.END, None, Actor.TIMEOUT, reason="expired")
        elif seat is None:
            _deal(table)
        elif move := _automatic_move(table, seat):
            lay(table, move, Actor.BOT if table.is_run_by_bot(seat) else Actor.AUTO)
        else:
            # A flip choice belongs to the open turn, unless we laid the last card before it.
            if at_turn_start or table.log.moves[-1].actor == Actor.AUTO:
                clocks.start_turn(table, seat)
                table.emit(TurnOpened(seat))
            return
    table.emit(GameEnded(table.id))


def end_early(table: LockedTable, reason: Literal["resigned", "expired"], seat: Seat) -> None:
    actor = Actor.PLAYER if reason == "resigned" else Actor.TIMEOUT
    table.append(EntryKind.END, seat.number, actor, reason=reason)
    table.emit(GameEnded(table.id))


def draw_dealer(seats: Sequence[Seat]) -> Seat:
    return secrets.choice(seats)


def shuffled_deck() -> list[Card]:
    return secrets.SystemRandom().sample(DECK, len(DECK))


def _deal(table: LockedTable) -> None:
    dealer = table.game.next_dealer
    if dealer is None:
        chosen = [seat for seat in table.seats if seat.id == table.setup.first_dealer]
        dealer = draw_dealer(chosen or table.seats).number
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
        asks = not (player and player.plays_last_card) or leaves_a_choice
    return None if asks else seen.best_capture(seen.playable[0])
