"""What monitoring asks for: health, and Prometheus metrics."""

import hmac

from flask import Blueprint, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest

from chinese_ten_service.jobs.metrics import collect_metrics
from chinese_ten_service.site import current_site
from chinese_ten_service.store.health import check_writable

routes = Blueprint("monitoring", __name__)


@routes.get("/healthz")
def health() -> Response:
    check_writable(current_site().database)
    return Response("ok\n", mimetype="text/plain")


@routes.get("/metrics")
def metrics() -> Response:
    token = current_site().settings.metrics_token or abort(404)
    offered = request.headers.get("Authorization", "").encode(errors="replace")
    if not hmac.compare_digest(offered, f"Bearer {token}".encode()):
        return Response("A bearer token is required.\n", 401, {"WWW-Authenticate": "Bearer"})
    registry = CollectorRegistry()
    with current_site().database.read() as db:
        for name, (meaning, value) in collect_metrics(db, current_site().settings).items():
            Gauge(f"chinese_ten_{name}", meaning, registry=registry).set(value)
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
