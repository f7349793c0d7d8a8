"""Background work on Celery. A task carries no data: it finds its work in the database."""
