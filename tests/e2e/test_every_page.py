from tests.support.browser import (
    DESKTOP,
    PHONE,
    SCREENSHOTS,
    SMALL_PHONE,
    accessibility_violations,
    overflows,
    screenshot,
)
from tests.support.tour import every_page
from tests.support.world import on_sqlite

pytestmark = on_sqlite


def test_every_page_is_accessible_in_both_themes_and_fits_a_small_phone(live, new_tab):
    paths, cookie = every_page(live)
    page, faults = new_tab(reduced_motion="reduce"), {}
    page.context.add_cookies(
        [{"name": "chinese_ten", "value": cookie, "url": live.settings.base_url}]
    )
    for name, path in paths.items():
        page.goto(path)
        for size, theme in ((PHONE, "light"), (DESKTOP, "dark")) if SCREENSHOTS else ():
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=theme)
            screenshot(page, f"{name}-{theme}")
        page.set_viewport_size(SMALL_PHONE)
        page.evaluate(
            "document.querySelectorAll('details:not(#unseen)').forEach(d => d.open = true)"
        )
        faults[name] = ["too wide"] if overflows(page) else []
        faults[name] += accessibility_violations(page)
    assert {name: found for name, found in faults.items() if found} == {}
