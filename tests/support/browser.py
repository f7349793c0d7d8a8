"""A real Chromium on the service of a `World`."""

import os
import threading
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from tests.support.servers import require

PHONE, SMALL_PHONE = {"width": 375, "height": 720}, {"width": 320, "height": 640}
DESKTOP = {"width": 1200, "height": 800}
_FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
_RUN_AXE = "options => axe.run(options).then(results => results.violations)"
SCREENSHOTS = os.environ.get("SCREENSHOTS") and Path(os.environ["SCREENSHOTS"]).resolve()


@contextmanager
def chromium():
    program = require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


@contextmanager
def served(world, **options):
    server = make_server("127.0.0.1", 0, world.app, threaded=True, **options)
    world.settings.base_url = f"{'https' if options else 'http'}://127.0.0.1:{server.port}"
    threading.Thread(target=server.serve_forever, args=(0.02,)).start()
    try:
        yield world
    finally:
        server.shutdown()


def screenshot(page, name):
    """Save a picture to look at, if SCREENSHOTS names a folder."""
    if SCREENSHOTS:
        page.screenshot(path=SCREENSHOTS / f"{name}.png", full_page=True, animations="disabled")


def accessibility_violations(page):
    """What axe finds, in both themes. They differ in colour alone, so the second needs one rule."""
    page.evaluate(Axe().axe_script)
    found = []
    for theme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=theme)
        found += page.evaluate(_RUN_AXE, {"resultTypes": ["violations"], "preload": False, **rules})
    return [(one["id"], node["html"][:120]) for one in found for node in one["nodes"]]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
