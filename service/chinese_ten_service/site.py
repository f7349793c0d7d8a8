"""One installation: what every door needs to reach the use cases."""

from flask import current_app

from chinese_ten_service.links import Links
from chinese_ten_service.notifications import routing
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.database import Database


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database_url)
        self.database.handle_events = routing.notify
        self.links = Links(settings)


def current_site() -> Site:
    """The site of the running request or task."""
    site: Site = current_app.extensions["site"]
    return site
