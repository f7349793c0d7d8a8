"""The floor: the least that Flask and SQLAlchemy can do with a game's log.

It has no tokens, replay, row lock or outbox, and shares no code with the service. It reads the
same rows that a view does, through Core with statements built once, and with no pre-ping.
"""

import os

from flask import Flask
from sqlalchemy import Connection, MetaData, Table, bindparam, create_engine, insert, select

# The floor's insert goes to a copy of the log's table, which keeps the games playable.
SCHEMA = """
    CREATE TABLE floor_events (LIKE events INCLUDING ALL);
    ALTER TABLE floor_events
        ALTER position ADD GENERATED ALWAYS AS IDENTITY,
        ALTER at SET DEFAULT now()
"""


def wsgi() -> Flask:
    app = Flask(__name__)
    engine = create_engine("postgresql+psycopg://" + os.environ["DATABASE_URL"].partition("://")[2])
    events = Table("events", MetaData(), autoload_with=engine).c
    append = insert(Table("floor_events", MetaData(), autoload_with=engine)).inline()
    log = select(events.kind, events.detail).where(events.game_id == bindparam("game"))
    log = log.order_by(events.position)

    def moves_of(connection: Connection, game: str) -> list[str]:
        entries = connection.execute(log, {"game": game}).all()
        return [detail for kind, detail in entries if kind == "move"]

    @app.get("/games/<game>")
    def read(game: str) -> list[str]:
        with engine.connect() as connection:
            return moves_of(connection, game)

    @app.post("/games/<game>")
    def write(game: str) -> list[str]:
        row = {"game_id": game, "kind": "move", "seat": 0, "actor": "player", "detail": "7Hx3S"}
        with engine.begin() as connection:
            moves = moves_of(connection, game)
            connection.execute(append, row)
        return moves

    return app
