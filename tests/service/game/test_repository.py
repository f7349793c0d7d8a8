"""The quick way to a game's rows must give what the ORM gives, and lose no change."""

import re
from datetime import UTC

import pytest
from sqlalchemy import text

from chinese_ten_service.game.chat import LINES_SHOWN
from chinese_ten_service.game.repository import BY_ID
from chinese_ten_service.store.models import ChatLine
from tests.support.world import ANN, HOUR, on_both, on_postgres


def rows_of(table):
    return [table.row, *table.seats, *(seat.player for seat in table.seats)]


def assert_as_the_orm_has_it(game):
    snapshot = game.table
    with game.world.site.database.write() as db:
        loaded = BY_ID.lock(db, game.id)
    for quick, row in zip(rows_of(snapshot), rows_of(loaded), strict=True):
        for column in row.__table__.columns:
            got, wanted = getattr(quick, column.name), getattr(row, column.name)
            assert (got, type(got)) == (wanted, type(wanted)), column


@on_both
def test_a_snapshot_has_the_same_values_and_types_as_the_orm(world):
    world.clock.shift(HOUR / 7)  # Not a whole second.
    game = world.start(players=3)
    world.change_settings(ANN, time_zone="Asia/Taipei", chooses_flips="on")
    with world.site.database.write() as db:
        BY_ID.lock(db, game.id).seats[0].note = '撿紅點 "quoted" \\ [1]\n🂡'
    assert_as_the_orm_has_it(game)


@on_postgres
def test_times_do_not_depend_on_the_zone_of_the_database(world):
    game, engine = world.start(), world.site.database.engine
    before = game.table
    with world.site.database.write() as db:
        db.execute(text(f"ALTER DATABASE {engine.url.database} SET timezone = 'Asia/Kathmandu'"))
    engine.dispose()
    assert game.table.log.entries == before.log.entries
    assert game.table.row.deadline.tzinfo is UTC
    assert_as_the_orm_has_it(game)


def test_a_table_that_is_not_locked_refuses_changes(world):
    game = world.start()
    with world.site.database.write() as db:
        once_locked = BY_ID.lock_snapshot(db, game.id)
    for row in rows_of(game.table) + rows_of(once_locked):
        with pytest.raises(AttributeError, match="not locked"):
            row.id = "another"


@on_both
def test_changes_to_a_locked_snapshot_are_saved_with_the_transaction_or_not_at_all(world):
    game = world.start()

    def change(name, then=lambda table: None):
        with world.site.database.write() as db:
            table = BY_ID.lock_snapshot(db, game.id)
            table.row.title = table.seats[1].name = table.seats[0].player.name = name
            then(table)

    change("Kept")
    with pytest.raises(AttributeError, match="not locked"):
        change("Lost", lambda table: setattr(table.seats[0], "player", None))
    table = game.table
    assert (table.row.title, table.seats[1].name, table.seats[0].player.name) == ("Kept",) * 3


@on_postgres
def test_an_idle_connection_that_the_server_closed_is_replaced(world, postgres):
    seat = world.start().mover
    postgres.stop("fast")
    postgres.start()
    assert seat.get().status_code == 200


@on_both
def test_a_page_shows_the_latest_lines_of_its_own_game_in_order(world):
    game, another = world.start(), world.start()
    with world.site.database.write() as db:
        for number in range(LINES_SHOWN + 5):
            db.add(ChatLine(game_id=game.id, seat=0, text=f"line-{number}"))
            db.add(ChatLine(game_id=another.id, seat=0, text="line-999"))
    shown = re.findall(r"line-(\d+)", game.mover.page().text)
    assert list(map(int, shown)) == list(range(5, LINES_SHOWN + 5))
