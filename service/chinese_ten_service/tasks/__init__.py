"""Running the background jobs on Celery."""
