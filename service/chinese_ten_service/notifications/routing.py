"""The one place that decides who is told of an event. It runs just before each commit."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from chinese_ten_service.clubs import membership
from chinese_ten_service.clubs.events import MemberAffected, RoundEnded
from chinese_ten_service.game import events, repository
from chinese_ten_service.game.log import Reason
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.notifications import outbox, payloads, table_news
from chinese_ten_service.notifications.notices import on_each_channel
from chinese_ten_service.notifications.outbox import Queued
from chinese_ten_service.notifications.payloads import Answer, Payload
from chinese_ten_service.notifications.sittings import end_holds, for_the_match
from chinese_ten_service.players.endpoints import TestRequested
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Club, SeatState
from chinese_ten_service.store.records import Seat


@dataclass(frozen=True)
class ReplyHandled(events.SeatEvent):
    answer: Answer


@dataclass(frozen=True)
class ReplyRefused:
    """Its token no longer opens a seat."""

    player_id: str
    answer: Answer


@dataclass(frozen=True)
class ClubReplyHandled:
    club_id: str
    player_id: str
    answer: Answer


class _ToSeat(NamedTuple):
    seat: Seat
    payload: Payload
    once: str | None = None


def notify(db: Transaction) -> None:
    queued: list[Queued] = []
    for event in db.events:
        if isinstance(event, events.SeatEvent):
            table = repository.read(db, By.ID, event.seat.game_id)
            queued += _addressed(table, _about_seat(table, event.seat, event))
            queued += table_news.of_seat(table, event)
        elif isinstance(event, events.GameEvent):
            table = repository.read(db, By.ID, event.game_id)
            queued += _addressed(table, _about_game(table, event))
            queued += table_news.of_game(table, event)
        else:
            queued += _about_no_game(db, event)
    _end_holds(db)
    outbox.enqueue(db, _with_answers_merged(list(on_each_channel(db, _without_repeats(queued)))))


def _about_no_game(db: Transaction, event: object) -> Iterator[Queued]:
    match event:
        case events.MagicLinkIssued(link_id, player_id):
            yield Queued(payloads.SignIn(ticket=link_id), player_id)
        case events.AddressChanged(player_id, old_address):
            outbox.forget_failures(db, player_id)
            yield Queued(payloads.AddressChanged(old_address=old_address), player_id)
        case events.DigestDue(player_id, at):
            yield Queued(payloads.Digest(), player_id, once=str(at))
        case ReplyRefused(player_id, answer):
            yield Queued(payloads.Reply(answer=answer), player_id)
        case ClubReplyHandled(club_id, player_id, answer):
            yield Queued(payloads.Reply(answer=answer, club_id=club_id), player_id)
        case MemberAffected(club_id, player_id, what):
            yield Queued(payloads.ClubNews(club_id=club_id, what=what), player_id)
        case RoundEnded(club_id, round_id):
            yield from _round_reports(db, payloads.RoundReport(club_id=club_id, round_id=round_id))
        case TestRequested(player_id, endpoint_id):
            yield Queued(payloads.Test(), player_id, endpoint_id=endpoint_id)
        case events.LocalTimeChanged(player_id):
            outbox.release_from_quiet_hours(db, player_id)


def _round_reports(db: Transaction, report: payloads.RoundReport) -> Iterator[Queued]:
    club = db.get_one(Club, report.club_id)
    for member in membership.present_members(db, club.id):
        yield Queued(report, member.player_id, once=report.round_id)
    if club.webhook_id:
        yield Queued(report, club.organiser_id, once=report.round_id, endpoint_id=club.webhook_id)


def _end_holds(db: Transaction) -> None:
    for game_id in {one.game_id for one in db.events if isinstance(one, events.MatchAdvanced)}:
        end_holds(db, repository.read(db, By.ID, game_id))


def _about_seat(table: Table, seat: Seat, event: events.SeatEvent) -> Iterator[_ToSeat]:
    match event:
        case events.Invited():
            yield _ToSeat(seat, payloads.Invitation())
        case events.LinkReplaced():
            yield _ToSeat(seat, payloads.NewLink())
        case ReplyHandled(answer=answer):
            yield _ToSeat(seat, payloads.Reply(answer=answer))
        case _:
            yield from _about_turn(table, seat, event)


def _about_turn(table: Table, seat: Seat, event: events.SeatEvent) -> Iterator[_ToSeat]:
    turn, pause = table.log.turn_id, table.log.paused_until
    match event:
        case events.TurnOpened() | events.TurnStillOpen() if seat.player and table.log.clock:
            number = seat.player.mail_generation
            yield _ToSeat(seat, payloads.Turn(turn=turn, generation=number), f"{turn}/{number}")
        case events.TurnRestored() if seat.player:
            number = seat.player.mail_generation
            yield _ToSeat(seat, payloads.Turn(turn=turn, generation=number, restored=True))
        case events.ReminderDue():
            yield _ToSeat(
                seat, payloads.Reminder(turn=turn), f"{turn}/{pause}" if pause else str(turn)
            )
        case events.WarningDue() if clock := table.log.clock:
            warning = payloads.FinalWarning(turn=turn, deadline_id=clock.deadline_id)
            yield _ToSeat(seat, warning, f"{turn}/{clock.deadline_id}")
        case events.Nudged(by=by):
            yield _ToSeat(seat, payloads.Nudge(turn=turn, by=by.number))
        case events.DeadlineMoved(reason=Reason.GIFT, by=Seat(number=giver)):
            once_a_day = f"{turn}/{table.now.date()}"
            yield _ToSeat(seat, payloads.MoreTime(turn=turn, by=giver), once_a_day)
        case events.TurnTimedOut(seq=seq):
            yield _ToSeat(seat, payloads.Timeout(seq=seq), str(seq))


def _about_game(table: Table, event: events.GameEvent) -> Iterator[_ToSeat]:
    for seat in table.seats:
        match event:
            case events.GameStarted() if not any(deal.is_turn_of(seat) for deal in table.deals):
                yield _ToSeat(seat, payloads.Dealt(), "")
            case events.GameEnded():
                yield _ToSeat(seat, payloads.Result(), "")
            case events.GameCancelled(reason=reason):
                # Someone who let an invitation lapse has heard enough from us.
                was_uninvited = seat.state == SeatState.INVITED and reason == "cancelled"
                if seat.state == SeatState.ACCEPTED or was_uninvited:
                    yield _ToSeat(seat, payloads.Result(why=reason), "")


def _addressed(table: Table, wanted: Iterator[_ToSeat]) -> Iterator[Queued]:
    for seat, payload, once in wanted:
        if seat.player and seat.player.can_be_told and not table.setup.practice:
            stamp = {"queued_at_seq": table.game.seq, "queued_at_position": table.log.position}
            one = Queued(payload.model_copy(update=stamp), seat.player.id, table.id, once)
            yield for_the_match(one, table, seat.number) if table.setup.deals_together else one


def _without_repeats(queued: list[Queued]) -> list[Queued]:
    """Several deals of a match may give the same news, or each a warning."""
    kept: dict[tuple[str, str], Queued] = {}
    for one in queued:
        payload = one.payload
        key = (
            f"{one.addressee}/{one.endpoint_id}",
            payload.kind + payload.model_dump_json(exclude={"warns"}),
        )
        if isinstance(payload, payloads.FinalWarning) and key in kept:
            warns = kept[key].payload.model_dump()["warns"] | payload.warns
            payload = payload.model_copy(update={"warns": warns})
        kept[key] = one._replace(payload=payload)
    return list(kept.values())


def _with_answers_merged(queued: list[Queued]) -> list[Queued]:
    """A reply that opens its own player's next turn gets one notification, not two."""
    mail = (one for one in queued if one.endpoint_id is None)
    turns = {one.addressee: one for one in mail if isinstance(one.payload, payloads.Turn)}
    merged = list(queued)
    for one in queued:
        answer, turn = one.payload.answer, turns.get(one.addressee)
        if answer and turn:
            payload = turn.payload.model_copy(update={"answer": answer})
            merged[merged.index(turn)] = turn._replace(payload=payload, not_before=None)
            merged.remove(one)
    return merged
