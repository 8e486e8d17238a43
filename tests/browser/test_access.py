"""Every kind of page and state, on the narrowest phone and on a laptop."""

import pytest

from tests.browser.actions import PHONE, faults, press
from tests.states import PATHS


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path[:50])
def test_axe_finds_nothing_and_it_fits_a_thumb(device, path):
    page = device(path, size=PHONE, reduced_motion="reduce")
    assert faults(page) == []
    page.set_viewport_size({"width": 1366, "height": 768})
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_table_in_every_state(device):
    page = device(size=PHONE, reduced_motion="reduce")
    for summary in page.locator("summary").all():
        summary.click()
    page.fill("#size", "52")
    for name in ("Deal", "Peek", "Mats", "Mix for me", "Turn block", "Finish"):
        press(page, name)
    assert faults(page) == []
