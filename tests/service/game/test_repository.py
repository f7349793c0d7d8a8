"""Reading a game gives what the ORM would, and only a locked game can be changed."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC

import pytest
from sqlalchemy import select, text

from chinese_ten_service.accounts import lifecycle
from chinese_ten_service.game import actions, chat, repository
from chinese_ten_service.game.chat import LINES_SHOWN
from chinese_ten_service.game.repository import By
from chinese_ten_service.store.database import Database
from chinese_ten_service.store.models import ChatLine, GameRow, PlayerRow
from tests.support.world import ANN, CY, HOUR, on_both, on_postgres, on_sqlite


def assert_as_the_orm_has_it(game):
    table = game.table
    with game.world.site.database.read() as db:
        row = db.get(GameRow, game.id)
        records = [table.setup, *table.seats, *(seat.player for seat in table.seats)]
        rows = [row, *row.seats, *(seat.player for seat in row.seats)]
    for record, loaded in zip(records, rows, strict=True):
        for name in set(record._fields) - {"player"}:
            got, wanted = getattr(record, name), getattr(loaded, name)
            assert (got, type(got)) == (wanted, type(wanted)), name


@on_both
def test_records_have_the_same_values_and_types_as_the_orm(world):
    world.clock.shift(HOUR / 7)  # Not a whole second.
    game = world.start(players=3)
    world.change_settings(ANN, time_zone="Asia/Taipei", chooses_flips="on")
    with world.site.database.write() as db:
        chat.keep_note(db, game.table.seats[0].link_key, '撿紅點 "quoted" \\ [1]\n🂡')
    assert_as_the_orm_has_it(game)


@on_postgres
def test_times_do_not_depend_on_the_zone_of_the_database(world):
    game, engine = world.start(), world.site.database.engine
    before = game.table
    with world.site.database.write() as db:
        db.execute(text(f"ALTER DATABASE {engine.url.database} SET timezone = 'Asia/Kathmandu'"))
    engine.dispose()
    assert game.table.log.entries == before.log.entries
    assert game.table.setup.created_at.tzinfo is UTC
    assert_as_the_orm_has_it(game)


@on_sqlite
@pytest.mark.parametrize(
    "change",
    [
        "table.update(title='Another')",
        "table.setup.title = 'Another'",
        "table.seats[0].name = 'Another'",
        "table.seats[0].player.unsubscribed = True",
        "table.log.entries = ()",
        "table.log = None",
    ],
)
def test_a_game_that_was_only_read_refuses_changes(world, change):
    with pytest.raises(AttributeError):
        exec(change, {"table": world.start().table})


@on_both
def test_changes_to_a_locked_game_are_saved_with_the_transaction_or_not_at_all(world):
    game = world.start()

    def change(name, then=lambda: None):
        with world.site.database.write() as db:
            table = repository.lock(db, By.ID, game.id)
            table.update(title=name)
            table.update_seat(table.seats[1], name=name)
            then()

    change("Kept")
    with pytest.raises(ZeroDivisionError):
        change("Lost", lambda: 1 / 0)
    assert (game.table.setup.title, game.table.seats[1].name) == ("Kept", "Kept")


def test_a_transaction_sees_its_own_move_and_the_status_that_follows(world):
    game = world.start()
    ann, bo = game.seats
    with world.site.database.write() as db:
        actions.resign(db, ann.key)
        assert repository.read(db, By.LINK_KEY, bo.key).status == "resigned"
    assert game.row.status == "resigned"


def test_events_that_nobody_would_hear_of_store_nothing(world):
    game, bare = world.start(), Database(world.settings.database_url)
    with pytest.raises(RuntimeError, match="Nobody would hear"), bare.write() as db:
        actions.resign(db, game.seats[0].key)
    bare.engine.dispose()
    assert game.row.status == "playing"


@on_postgres
def test_a_move_that_waited_for_the_lock_sees_the_move_before_it(world):
    game = world.start()
    ann = game.mover
    first, second = ann.view["legal"][0], ann.view["legal"][-1]
    with ThreadPoolExecutor() as pool:
        with world.site.database.write() as db:
            actions.play(db, ann.key, 0, first)
            rival = pool.submit(ann.post, seq=0, move=second)
            world.wait_until_blocked()
        assert rival.result().status_code == 409
    assert ann.view["moves"][0] == first


@on_postgres
def test_a_change_of_address_locks_every_game_before_any_player(world):
    """The new address has an invitation, whose game a move would lock before its players."""
    invited_to, own = world.game_at(world.host(CY).url), world.start()
    bo = own.table.seats[1].player

    def move_bo():
        with world.site.database.write() as db:
            lifecycle.change_address(db, bo.session_key, CY)

    with ThreadPoolExecutor() as pool:
        with world.site.database.write() as db:
            repository.lock(db, By.ID, invited_to.id)
            moving = pool.submit(move_bo)
            world.wait_until_blocked()
            db.execute(select(PlayerRow.id).with_for_update(nowait=True, key_share=True))
        moving.result()
    assert invited_to.table.seats[1].player_id == bo.id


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


@pytest.mark.slow
def test_a_match_reads_the_same_whether_or_not_its_finished_deals_are_remembered(world):
    game, another = world.start(deals=3), world.start(deals=3)
    for one in (game, another):
        one.play(turns=50)
    remembered = game.table.log
    repository._log_before.cache_clear()
    assert game.table.log == remembered
    assert [entry.position for entry in remembered.entries] == list(range(len(remembered.entries)))
    assert remembered.game.seq == 100 and remembered.game != another.table.game
