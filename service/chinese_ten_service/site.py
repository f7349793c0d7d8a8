"""One installation: what every door needs to reach the use cases."""

from flask import current_app

from chinese_ten_service.clubs import scores
from chinese_ten_service.jobs import reviews
from chinese_ten_service.links import Links
from chinese_ten_service.notifications import routing
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.database import Database, Transaction


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database_url)
        self.database.handle_events = _handle_events
        self.links = Links(settings)


def _handle_events(db: Transaction) -> None:
    scores.keep_scores(db)
    routing.notify(db)
    reviews.review_finished_games(db)


def current_site() -> Site:
    """The site of the running request or task."""
    site: Site = current_app.extensions["site"]
    return site
