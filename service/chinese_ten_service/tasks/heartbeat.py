"""The web process's heartbeat, by which the sweep knows that players could reach the site."""

import logging
import threading
import time

from chinese_ten_service.jobs.outages import heartbeat
from chinese_ten_service.site import Site
from chinese_ten_service.store.health import check_writable

logger = logging.getLogger(__name__)


def start_heartbeat(site: Site) -> None:
    threading.Thread(target=_beat_forever, args=(site,), name="heartbeat", daemon=True).start()


def _beat_forever(site: Site) -> None:
    while True:
        try:
            check_writable(site.database)  # A site that cannot store a move is down.
            with site.database.write() as db:
                heartbeat(db, "web", site.settings)
        except Exception as error:
            logger.warning("no heartbeat could be written: %s", str(error).partition("\n")[0])
        time.sleep(site.settings.sweep_seconds)
