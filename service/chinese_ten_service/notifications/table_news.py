"""News that shows no hand: for the host, for the whole table, and for the table's webhook."""

from collections.abc import Iterator

from chinese_ten_service.game import events
from chinese_ten_service.game.match import open_turns
from chinese_ten_service.game.table import Table
from chinese_ten_service.notifications.outbox import Queued
from chinese_ten_service.notifications.payloads import Declined, GroupResult, GroupTurn, News
from chinese_ten_service.notifications.sittings import hold_time


def of_seat(table: Table, event: events.SeatEvent) -> Iterator[Queued]:
    seat, host_id, game_id = event.seat, table.setup.host_id, table.setup.match_id
    match event:
        case events.InvitationDeclined():
            yield Queued(Declined(seat_id=seat.id), host_id, game_id)
        case events.InvitationBounced():
            once = f"{seat.id}/{seat.invited_at}"
            yield Queued(News(what="bounced", seat_id=seat.id), host_id, game_id, once)
        case events.LeftOut():
            yield Queued(News(what="left-out"), seat.player_id, game_id)
        case events.Removed():
            yield Queued(News(what="removed"), seat.player_id, game_id)
        case events.RematchOffered():
            yield Queued(News(what="rematch"), seat.player_id, game_id)
        case events.ClockStopped():
            yield from _to_table(table, News(what="untold", seat_id=seat.id), but=seat.player_id)
        case events.SeatOffered():
            yield from _to_table(table, News(what="offered", seat_id=seat.id), but=host_id)
        case events.SeatClaimed():
            news, newcomer = News(what="claimed", seat_id=seat.id), table.seats[seat.number]
            yield from _to_table(table, news, but=newcomer.player_id)
            yield Queued(news, seat.player_id, game_id)
        case events.TurnOpened() if table.setup.webhook_id and not table.is_run_by_bot(seat):
            # Deals side by side open one by one, and the last notice stands for them all.
            wait = table.now + hold_time(table) if table.setup.deals_together else None
            turn = GroupTurn(turns=open_turns(table, seat))
            yield Queued(turn, seat.player_id, game_id, None, wait, table.setup.webhook_id)


def of_game(table: Table, event: events.GameEvent) -> Iterator[Queued]:
    setup = table.setup
    if isinstance(event, events.GameEnded) and setup.webhook_id:
        yield Queued(GroupResult(), setup.host_id, setup.match_id, "", None, setup.webhook_id)
    match event:
        case events.GamePaused():
            yield from _to_table(table, News(what="paused"), but=setup.host_id)
        case events.GameResumed():
            yield from _to_table(table, News(what="resumed"), but=setup.host_id)
        # A club's organiser hears of the whole round instead.
        case events.GameEnded() | events.GameCancelled(reason="lapsed") if not setup.club_id:
            if setup.host_id and not table.seat_of(setup.host_id):
                yield Queued(News(what="over"), setup.host_id, setup.match_id, "")


def _to_table(table: Table, news: News, but: str | None) -> Iterator[Queued]:
    for seat in table.seats:
        if seat.player_id not in (None, but):
            yield Queued(news, seat.player_id, table.setup.match_id)
