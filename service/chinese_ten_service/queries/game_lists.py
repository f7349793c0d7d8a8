"""A player's games, read from the derived columns. Only a match under way is replayed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Select, bindparam, func, select, tuple_
from sqlalchemy.orm import aliased, contains_eager

from chinese_ten_service.game import repository
from chinese_ten_service.game.projection import seat_columns
from chinese_ten_service.game.table import Table
from chinese_ten_service.queries.scoresheet import Standing, standing_of
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, PlayerRow, SeatRow, SeatState, Status
from chinese_ten_service.store.records import Seat

PAGE_SIZE = 20
OUTCOMES = ("won", "lost", "draw", "void")
_WAITING = (
    select(GameRow.id, GameRow.match_id, SeatRow.player_id, SeatRow.link_key)
    .join(SeatRow, (SeatRow.game_id == GameRow.id) & (SeatRow.player_id == GameRow.waiting_on))
    .where(GameRow.waiting_on.in_(bindparam("players", expanding=True)))
    .where(GameRow.deadline.is_not(None))
    .order_by(GameRow.deadline)
)


_WITH_TABLE = contains_eager(SeatRow.game).selectinload(GameRow.seats).joinedload(SeatRow.player)
_SEATS = select(SeatRow).join(GameRow).options(_WITH_TABLE)


class Away(NamedTuple):
    """The player whose turn it is, while their clock is held."""

    name: str
    until: datetime


class ListedGame(NamedTuple):
    game_id: str
    match_id: str
    player_id: str | None
    title: str
    status: str
    opponents: tuple[str, ...]
    link_key: str
    invitation_key: str | None  # Set while the player has yet to answer.
    my_turn: bool
    deadline: datetime | None
    away: Away | None
    ended_at: datetime | None
    score: int | None
    outcome: str | None
    seat: int
    has_deals: bool
    standing: Standing | None = None


class WaitingGame(NamedTuple):
    id: str
    match_id: str
    player_id: str
    link_key: str


class Rival(NamedTuple):
    """Head-to-head figures: in how many games I did better than them, as well, and worse."""

    id: str
    name: str
    ahead: int
    level: int
    behind: int


def current_games(db: Transaction, player_id: str) -> list[ListedGame]:
    """Unfinished games: those that wait for the player first, the most urgent on top."""
    unfinished = GameRow.status.in_([Status.WAITING, Status.PLAYING])
    query = _seats_of(player_id).where(unfinished, SeatRow.state != SeatState.DECLINED)
    return _by_match(db, query)


def games_of_seats(db: Transaction, link_keys: Sequence[str]) -> list[ListedGame]:
    """For a browser that is not signed in. Each key is of a match's first deal."""
    held, first = aliased(SeatRow), (SeatRow.number, GameRow.match_id)
    of_held = select(held.number, held.game_id).where(held.link_key.in_(link_keys))
    matches = select(held.game_id).where(held.link_key.in_(link_keys))
    return _by_match(db, _SEATS.where(GameRow.match_id.in_(matches), tuple_(*first).in_(of_held)))


def seats_of_guests(db: Transaction, link_keys: Sequence[str]) -> list[str]:
    theirs = select(SeatRow.link_key).join(PlayerRow).where(PlayerRow.address.is_(None))
    found = set(db.scalars(theirs.where(SeatRow.link_key.in_(link_keys))))
    return [key for key in link_keys if key in found]


def waiting_games(db: Transaction, *player_ids: str | None) -> list[WaitingGame]:
    """The games in which the clock of one of these players runs, the most urgent first."""
    return list(map(WaitingGame._make, db.rows(_WAITING, players=player_ids)))


def other_games(waiting: Iterable[WaitingGame], seat: Seat, match_id: str) -> list[WaitingGame]:
    """Those that wait for the seat's player elsewhere, with one deal for each match."""
    found: dict[str, WaitingGame] = {}
    for game in waiting:
        if game.player_id == seat.player_id and game.match_id != match_id:
            found.setdefault(game.match_id, game)
    return list(found.values())


def seat_in(db: Transaction, player_id: str, game_id: str) -> ListedGame | None:
    """The id of a match leads to the deal that is most urgent for the player."""
    mine = _seats_of(player_id).where(SeatRow.state != SeatState.DECLINED)
    found = _by_match(db, mine.where((GameRow.id == game_id) | (GameRow.match_id == game_id)))
    return next(iter(found), None)


def archive_page(
    db: Transaction, player_id: str, page: int, rival_id: str | None, outcome: str | None
) -> tuple[list[ListedGame], bool]:
    """A page of the games that are over for the player, latest first, and if there is another."""
    query = _seats_of(player_id).where(SeatRow.outcome.in_([outcome] if outcome else OUTCOMES))
    if rival_id:
        rival = aliased(SeatRow)
        is_rival = func.coalesce(rival.player_id, rival.bot) == rival_id
        query = query.where(select(rival.id).where(rival.game_id == GameRow.id, is_rival).exists())
    query = query.order_by(GameRow.ended_at.desc().nulls_first(), GameRow.id)
    games = _listed(db, query.offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE + 1))
    return games[:PAGE_SIZE], len(games) > PAGE_SIZE


def totals(db: Transaction, player_id: str) -> Counter[str | None]:
    counts = select(SeatRow.outcome, func.count()).where(SeatRow.player_id == player_id)
    rows = db.execute(counts.where(SeatRow.outcome.is_not(None)).group_by(SeatRow.outcome))
    return Counter(dict(rows.all()))


def rivals(db: Transaction, player_id: str) -> list[Rival]:
    """Everyone the player has finished a game with. A bot's id is its level."""
    rival, found = aliased(SeatRow), dict[str, tuple[str, Counter[int]]]()
    pairs = (
        select(SeatRow, rival, GameRow.status)
        .join(GameRow, GameRow.id == SeatRow.game_id)
        .join(rival, (rival.game_id == SeatRow.game_id) & (rival.id != SeatRow.id))
        .where(
            SeatRow.player_id == player_id,
            SeatRow.outcome.is_not(None),
            GameRow.ended_at.is_not(None),
        )
        .order_by(GameRow.ended_at.desc())
    )
    for mine, theirs, status in db.execute(pairs):
        _, counts = found.setdefault(theirs.player_id or theirs.bot or "", (theirs.name, Counter()))
        if status == Status.FINISHED or mine.outcome != theirs.outcome:
            me, them = _standing(mine, status), _standing(theirs, status)
            counts[(me > them) - (me < them)] += 1
    figures = [Rival(key, name, n[1], n[0], n[-1]) for key, (name, n) in found.items()]
    return sorted(figures, key=lambda one: -(one.ahead + one.level + one.behind))


def _by_match(db: Transaction, query: Select[SeatRow]) -> list[ListedGame]:
    deals = _listed(
        db, query.order_by(GameRow.deadline.nulls_last(), GameRow.created_at, GameRow.deal)
    )
    # A match is listed by its most urgent deal, which is one of the player's own if any waits.
    by_seat: dict[tuple[str, int], ListedGame] = {}
    for deal in sorted(deals, key=lambda deal: not deal.my_turn):
        by_seat.setdefault((deal.match_id, deal.seat), deal)
    tables = repository.read_many(db, [one.match_id for one in by_seat.values() if one.has_deals])
    games = [_with_standing(one, tables.get(one.match_id)) for one in by_seat.values()]
    return sorted(games, key=lambda g: (not g.my_turn, g.invitation_key is None, bool(g.ended_at)))


def _with_standing(game: ListedGame, table: Table | None) -> ListedGame:
    if table is None or not table.game.deals:
        return game
    outcome = seat_columns(table, game.seat).outcome
    return game._replace(standing=standing_of(table, game.seat), outcome=outcome)


def _standing(seat: SeatRow, status: str) -> tuple[int, int]:
    by_outcome = {"won": 1, "lost": -1}.get(seat.outcome or "", 0)
    return by_outcome, (seat.score or 0) if status == Status.FINISHED else 0


def _seats_of(player_id: str) -> Select[SeatRow]:
    return _SEATS.where(SeatRow.player_id == player_id)


def _listed(db: Transaction, query: Select[SeatRow]) -> list[ListedGame]:
    return [
        ListedGame(
            game_id=seat.game_id,
            match_id=seat.game.match_id,
            player_id=seat.player_id,
            title=seat.game.title,
            status=seat.game.status,
            opponents=tuple(other.name for other in seat.game.seats if other is not seat),
            link_key=seat.link_key,
            invitation_key=seat.invitation_key if seat.state == SeatState.INVITED else None,
            my_turn=seat.game.waiting_on == seat.player_id,
            deadline=seat.game.deadline,
            away=_away(seat.game),
            ended_at=seat.game.ended_at,
            score=seat.score,
            outcome=seat.outcome,
            seat=seat.number,
            has_deals=seat.game.length > 1 or seat.game.deals_together > 0,
        )
        for seat in db.scalars(query).all()
    ]


def _away(game: GameRow) -> Away | None:
    for seat in game.seats:
        until = seat.player.away_until if seat.player else None
        if game.deadline and seat.player_id == game.waiting_on and until and until > now():
            return Away(seat.name, until)
    return None
