release: chinese-ten migrate
web: gunicorn 'chinese_ten_service.app:wsgi()' --config python:chinese_ten_service.app --bind "${BIND:-0.0.0.0}:${PORT:-8000}" --workers "${WEB_CONCURRENCY:-2}" --worker-class chinese_ten_service.web.server.BufferingWorker --threads 4 --no-control-socket
worker: chinese-ten worker
beat: chinese-ten beat
