"""Background work, as plain functions. `tasks` runs them on Celery."""
