"""What happens by itself between decisions: dealing, flipping, opening turns and ending."""

import secrets
from typing import Any, Literal

from chinese_ten import DECK, Card, Move, view
from chinese_ten_service.game import clocks
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.models import Seat
from chinese_ten_service.store.outbox import Kind

UNATTENDED_ROUNDS = 2


def begin(table: Table) -> None:
    """Deal the first cards, and mail everyone their hand."""
    table.close_seating()
    table.row.on_timeout = table.on_timeout
    advance(table)
    for seat in table.seats:
        if seat is not table.seat_to_move:
            table.mail(Kind.DEALT, seat, once="")


def lay(table: Table, move: Move, actor: Actor) -> None:
    table.append(EntryKind.MOVE, table.game.turn, actor, str(move))


def advance(table: Table, answering: tuple[Seat, dict[str, Any]] | None = None) -> None:
    """Run the game up to the next decision, and announce it.

    If that falls to a seat whose reply we are `answering`, the announcement carries the answer.
    """
    while not table.game.is_over:
        seat, at_turn_start = table.seat_to_move, table.game.seq % 2 == 0
        if at_turn_start and table.log.unattended_turns >= UNATTENDED_ROUNDS * len(table.seats):
            table.append(EntryKind.END, None, Actor.TIMEOUT, reason="expired")
        elif seat is None:
            _deal(table)
        elif move := _move_that_needs_no_asking(table, seat):
            lay(table, move, Actor.BOT if table.log.is_run_by_bot(seat) else Actor.AUTO)
        else:
            # A flip choice belongs to the open turn, unless we laid the last card before it.
            if at_turn_start or table.log.moves[-1].actor == Actor.AUTO:
                clocks.start_turn(table, seat)
                announce_turn(table, answering[1] if answering and answering[0] is seat else {})
            return
    announce_result(table)


def end_early(table: Table, reason: Literal["resigned", "expired"], seat: Seat) -> None:
    actor = Actor.PLAYER if reason == "resigned" else Actor.TIMEOUT
    table.append(EntryKind.END, seat.number, actor, reason=reason)
    announce_result(table)


def announce_turn(table: Table, answer: dict[str, Any] | None = None) -> None:
    seat, turn = table.seat_to_move, table.log.turn_id
    if seat and seat.player and not table.log.is_run_by_bot(seat):
        generation = seat.player.mail_generation
        details = {"turn": turn, "generation": generation, "answer": answer or None}
        table.mail(Kind.TURN, seat, once=f"{turn}/{generation}", **details)


def announce_result(table: Table) -> None:
    for seat in table.seats:
        table.mail(Kind.RESULT, seat, once="")


def draw_dealer(seats: list[Seat]) -> Seat:
    return secrets.choice(seats)


def shuffled_deck() -> list[Card]:
    return secrets.SystemRandom().sample(DECK, len(DECK))


def _deal(table: Table) -> None:
    dealer = table.game.next_dealer
    if dealer is None:
        chosen = [seat for seat in table.seats if seat.id == table.row.first_dealer]
        dealer = draw_dealer(chosen or table.seats).number
    deck = " ".join(shuffled_deck())
    table.append(EntryKind.DEAL, dealer, Actor.SERVICE, deck=deck, salt=secrets.token_hex(16))


def _move_that_needs_no_asking(table: Table, seat: Seat) -> Move | None:
    seen = view(table.game, seat.number)
    player = None if table.log.is_run_by_bot(seat) else seat.player
    if len(seen.playable) > 1:
        return None
    leaves_a_choice = len(set(map(seen.scoring.gain, seen.legal))) > 1
    if seen.flipped:
        is_there = table.log.moves[-1].actor != Actor.TIMEOUT
        asks = bool(player and player.chooses_flips and is_there and leaves_a_choice)
    else:
        asks = not (player and player.plays_last_card) or leaves_a_choice
    return None if asks else seen.best_capture(seen.playable[0])
