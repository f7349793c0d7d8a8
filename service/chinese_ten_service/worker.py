"""The app for Celery's own command: `celery -A chinese_ten_service.worker worker`."""

from chinese_ten_service.app import application_or_exit

app = application_or_exit().celery
