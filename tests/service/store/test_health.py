"""A database that answers, and still cannot store a move."""

import secrets

import pytest
from sqlalchemy import event, text

from chinese_ten_service.store import database, watchdog
from chinese_ten_service.store.database import UNAVAILABLE
from chinese_ten_service.store.models import KeptMail
from tests.support.world import on_postgres, on_sqlite


def health(world):
    return world.app.test_client().get("/healthz").status_code


@on_sqlite
def test_a_full_disk_fails_the_health_check_until_there_is_room(world, monkeypatch):
    engine = world.site.database.engine
    assert health(world) == 200

    def no_more_pages(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")

    event.listen(engine, "connect", no_more_pages)
    engine.dispose()
    with pytest.raises(UNAVAILABLE, match="full"):
        for _ in range(100):
            with world.site.database.write() as db:
                db.add(KeptMail(raw=secrets.token_bytes(2000)))
    assert health(world) == 503
    monkeypatch.setattr(database, "FULL_REMEMBERED_SECONDS", 0)
    assert health(world) == 503
    event.remove(engine, "connect", no_more_pages)
    engine.dispose()
    assert health(world) == 200


@on_postgres
def test_a_postgres_that_was_made_read_only_fails_the_health_check(world):
    seat, engine = world.start().mover, world.site.database.engine
    with world.site.database.write() as db:
        db.execute(
            text(f"ALTER DATABASE {engine.url.database} SET default_transaction_read_only = on")
        )
    engine.dispose()
    assert health(world) == seat.post(seq=0, move=seat.view["legal"][0]).status_code == 503


@on_postgres
def test_a_postgres_that_falls_silent_is_given_up_and_then_used_again(world, postgres, monkeypatch):
    seat = world.start().mover
    with monkeypatch.context() as patch, postgres.frozen():
        patch.setattr(watchdog, "SILENCE_SECONDS", 0.3)
        assert seat.get().status_code == 503
    assert seat.move()["seq"] == 2
