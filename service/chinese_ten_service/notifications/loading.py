"""From rows of the outbox to notifications, with each game as its reader may see it now."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

from chinese_ten_service.accounts import magic_links
from chinese_ten_service.clubs.membership import member_of
from chinese_ten_service.clubs.views import report_of
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.game import chat, repository
from chinese_ten_service.game.fair_time import earliest_deadline, is_fair
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.lobby.invitations import default_name, typed_address
from chinese_ten_service.notifications import payloads, policy
from chinese_ten_service.notifications.channel import (
    AboutAddress,
    AboutClub,
    AboutGame,
    AboutLink,
    AboutTable,
    AboutWaitingGames,
    Notification,
    Recipient,
)
from chinese_ten_service.notifications.payloads import Payload, read_payload
from chinese_ten_service.notifications.policy import Dropped, EndpointRemoved
from chinese_ten_service.players.endpoints import find_endpoint
from chinese_ten_service.players.local_time import zone_of
from chinese_ten_service.queries import game_lists
from chinese_ten_service.queries.seat_view import SeatView, seat_view_of
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Club, EndpointKind, OutboxMessage, PlayerRow, SeatState
from chinese_ten_service.store.records import Player, Seat

CHAT_LINES_SENT = 8
GAMES_IN_A_DIGEST = 40
_OF_A_CLUB = (payloads.RoundReport, payloads.ClubNews, payloads.Reply)
_WITHOUT_A_HAND = (payloads.Declined, payloads.News, payloads.GroupTurn, payloads.GroupResult)


class Loader:
    """Reads the games of a batch of messages once for them all."""

    def __init__(self, db: Transaction, messages: Sequence[OutboxMessage]) -> None:
        self._db, self._messages = db, messages
        self._report = cache(partial(report_of, db))

    def load(self, message: OutboxMessage) -> Notification:
        """Raises `Dropped` or `Held` for a message that should not go now."""
        payload = read_payload(message.kind, message.details)
        with self._db:  # Closing it frees the connection while the notification is sent.
            if message.game_id:
                about = self._news if isinstance(payload, _WITHOUT_A_HAND) else self._game
                return Notification(message.id, payload, *about(message, payload))
            row = self._db.get(PlayerRow, message.player_id) if message.player_id else None
            player = Player.of(row) if row else None
            if isinstance(payload, payloads.SignIn):
                return Notification(message.id, payload, *self._link(payload.ticket, player))
            if isinstance(payload, payloads.AddressChanged):
                return Notification(message.id, payload, *_old_address(payload, player))
            if player and isinstance(payload, _OF_A_CLUB) and (club_id := payload.club_id):
                return Notification(
                    message.id, payload, *self._club(message, payload, player, club_id)
                )
            if isinstance(payload, payloads.Reply | payloads.Test):
                return Notification(message.id, payload, self._to(message, player), None)
            return Notification(message.id, *self._digest(payload, player))

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return repository.read_many(self._db, [m.game_id for m in self._messages if m.game_id])

    @cached_property
    def _waiting(self) -> list[game_lists.WaitingGame]:
        return game_lists.waiting_games(self._db, *(m.player_id for m in self._messages))

    def _link(self, key: str, player: Player | None) -> tuple[Recipient, AboutLink]:
        """No setting stops or holds a sign-in link."""
        try:
            address, action = magic_links.look_up(self._db, key)
        except InvalidToken:
            raise Dropped("the link is spent or has expired") from None
        to = Recipient(address, action.language, zone_of(player), player)
        return to, AboutLink(key, action.purpose)

    def _game(self, message: OutboxMessage, payload: Payload) -> tuple[Recipient, AboutGame]:
        table = self._table(message.game_id or "")
        seat = table.seat_of(message.player_id)
        if seat is None or seat.player is None:
            raise Dropped("the player no longer has the seat")
        policy.check_current(payload, table, seat, seat.player)
        to = self._to(message, seat.player)
        if to.endpoint and to.endpoint.link_key not in (None, seat.link_key):
            raise EndpointRemoved("the link that subscribed has been replaced")
        policy.check_wanted(payload, seat.player, table, by_mail=to.endpoint is None)
        deals = [_as_shown(payload, deal, deal.seats[seat.number]) for deal in table.deals]
        has_chat = isinstance(payload, payloads.Turn | payloads.Result)
        said, total = chat.unsent_lines(self._db, seat, CHAT_LINES_SENT) if has_chat else ([], 0)
        return to, AboutGame(
            seat,
            deals[0],
            chat=said,
            more_chat=total - len(said),
            other_games=len(game_lists.other_games(self._waiting, seat, table.id)),
            deals=deals if table.setup.deals_together else (),
        )

    def _news(self, message: OutboxMessage, payload: Payload) -> tuple[Recipient, AboutTable]:
        table = self._table(message.game_id or "")
        player = Player.of(self._db.get_one(PlayerRow, message.player_id))
        policy.check_news_is_current(payload, table, player.id)
        to = self._to(message, player)
        policy.check_wanted(payload, player, None, by_mail=to.endpoint is None)
        seat, name = table.seat_of(player.id), _name_in_news(payload, table, to, player)
        is_shared = to.endpoint and to.endpoint.kind == EndpointKind.GROUP
        return to, AboutTable(seat_view_of(table, None), name, None if is_shared else seat)

    def _club(
        self, message: OutboxMessage, payload: Payload, player: Player, club_id: str
    ) -> tuple[Recipient, AboutClub]:
        club, member = self._db.get_one(Club, club_id), member_of(self._db, club_id, player.id)
        assert member, "a member's row is never deleted"
        to = self._to(message, player)
        if to.endpoint is None:
            policy.check_club_news_is_current(payload, member.state, player)
        policy.check_wanted(payload, player, None, by_mail=to.endpoint is None)
        report = (
            self._report(payload.round_id) if isinstance(payload, payloads.RoundReport) else None
        )
        if to.endpoint:
            return to, AboutClub(club.id, club.name, report)
        return to, AboutClub(club.id, club.name, report, member.id, member.state, member.reply_key)

    def _to(self, message: OutboxMessage, player: Player | None) -> Recipient:
        if message.endpoint_id is None:
            return _recipient(player)
        endpoint = find_endpoint(self._db, message.endpoint_id)
        if endpoint is None:
            raise EndpointRemoved("the endpoint has been removed")
        if player is None or player.id != endpoint.player_id:  # It speaks its owner's language.
            player = Player.of(self._db.get_one(PlayerRow, endpoint.player_id))
        return Recipient(endpoint.url, player.language, zone_of(player), player, endpoint)

    def _digest(
        self, payload: Payload, player: Player | None
    ) -> tuple[Payload, Recipient, AboutWaitingGames]:
        to = _recipient(player)
        assert player
        policy.check_wanted(payload, player, None)
        waiting = game_lists.waiting_games(self._db, player.id)
        ids, total = [game.id for game in waiting], len({game.match_id for game in waiting})
        if not ids:
            raise Dropped("no game is waiting")
        tables = repository.read_many(self._db, ids[:GAMES_IN_A_DIGEST])
        games = [
            AboutGame(seat, seat_view_of(table, seat))
            for table in filter(None, map(tables.get, ids))
            # They may have moved this very moment.
            if (seat := table.seat_of(player.id)) and table.is_on_the_clock(seat)
        ]
        shown = [tables[game.seat.game_id] for game in games]
        warns = {t.id: t.log.clock.deadline_id for t in shown if t.log.clock and _warns(player, t)}
        return (
            payloads.Digest(warns=warns, bounces=payload.bounces),
            to,
            AboutWaitingGames(games, total),
        )

    def _table(self, game_id: str) -> Table:
        try:  # Reading a damaged game by itself raises the cause.
            return self._tables.get(game_id) or repository.read(self._db, By.ID, game_id)
        except InvalidToken:
            raise Dropped("the game is deleted") from None


def _recipient(player: Player | None) -> Recipient:
    if player is None or player.address is None:
        raise Dropped("the player has no address")
    return Recipient(player.address, player.language, zone_of(player), player)


def _old_address(
    payload: payloads.AddressChanged, player: Player | None
) -> tuple[Recipient, AboutAddress]:
    """The old address is no longer the player's, so it gets nothing that acts for them."""
    to = _recipient(player)
    return to._replace(address=payload.old_address, player=None), AboutAddress(to.address)


def _as_shown(payload: Payload, table: Table, seat: Seat) -> SeatView:
    seat_view = seat_view_of(table, seat, _first_card_shown(payload, table))
    if isinstance(payload, payloads.FinalWarning) and policy.is_warned_of(payload, table):
        assert seat.player
        return _with_fair_deadline(seat_view, seat.player)
    return seat_view


def _with_fair_deadline(seat_view: SeatView, player: Player) -> SeatView:
    """A late warning states the deadline that the sweep will set once the warning is out."""
    turn_time, deadline = seat_view.turn_time, seat_view.deadline
    if deadline is None or is_fair(player, turn_time, now(), deadline):
        return seat_view
    return replace(seat_view, deadline=earliest_deadline(player, turn_time, now()))


def _warns(player: Player, table: Table) -> bool:
    """Whether a digest sent now is the last before the deadline, and leaves a fair time."""
    clock, following = table.log.clock, player.digest_at
    if clock is None or following is None or following < clock.deadline:
        return False
    return is_fair(player, table.turn_time, now(), clock.deadline)


def _first_card_shown(payload: Payload, table: Table) -> int | None:
    if table.setup.deals_together:
        return payload.answer.played_in.get(table.setup.deal) if payload.answer else None
    if isinstance(payload, payloads.Timeout):
        return payload.seq
    return payload.answer.played if payload.answer else None


def _name_in_news(payload: Payload, table: Table, to: Recipient, player: Player) -> str:
    by_id = {seat.id: seat for seat in table.seats}
    match payload:
        case payloads.GroupTurn():
            return next(seat.name for seat in table.seats if seat.player_id == player.id)
        case payloads.Declined(seat_id=key):
            return _as_the_host_knows(table, by_id.get(key), SeatState.DECLINED, to)
        case payloads.News(what="bounced", seat_id=str(key)):
            return _as_the_host_knows(table, by_id.get(key), SeatState.INVITED, to)
        case payloads.News(seat_id=str(key)):
            return by_id[key].name
    return ""


def _as_the_host_knows(table: Table, seat: Seat | None, state: SeatState, to: Recipient) -> str:
    if seat is None or seat.state != state:
        raise Dropped("the seat has been offered again")
    needs_address = seat.name == default_name(seat.number) and to.endpoint is None
    return (typed_address(table, seat) if needs_address else None) or seat.name
