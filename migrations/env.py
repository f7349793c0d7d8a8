"""Alembic's entry point. `chinese_ten_service.store.schema` hands it an open connection."""

from typing import Literal

from alembic import context

from chinese_ten_service.store.columns import UtcTime
from chinese_ten_service.store.models import GameRow


def render_item(kind: str, item: object, _context: object) -> str | Literal[False]:
    """Keep new migrations free of our own types, which may change after they are written."""
    return "sa.DateTime(timezone=True)" if isinstance(item, UtcTime) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=GameRow.metadata,
    render_as_batch=True,
    render_item=render_item,
)
with context.begin_transaction():
    context.run_migrations()
