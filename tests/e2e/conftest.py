import pytest

from tests.support.browser import PHONE, chromium, served


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def live(world):
    with served(world):
        yield world


@pytest.fixture
def new_tab(browser, live):
    """Opens a browser profile of its own. A script error or a blocked resource fails the test."""
    contexts, problems = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def open_tab(viewport=PHONE, **options):
        options = {"base_url": live.settings.base_url, "locale": "en-GB"} | options
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("console", note)
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert problems == []
