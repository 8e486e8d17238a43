"""Longer words must fit where English does."""

import pytest

from tests.browser.actions import PHONE, scrolls, spills
from tests.browser.test_lessons import PROJECTORS
from tests.states import PATHS
from webapp.content.lessons import lessons
from webapp.language import languages

every_language = pytest.mark.parametrize("code", languages())


@every_language
def test_every_page_fits_the_narrowest_phone(device, code):
    page, found = device(size=PHONE, locale=code, reduced_motion="reduce"), []
    for path in PATHS:
        page.goto(path)
        found += [(path[:60], each) for each in spills(page)]
    assert not found, "\n".join(map(str, found))


@every_language
def test_every_step_of_every_lesson_fits_a_projector(device, code):
    page, too_big = device("/teach", locale=code, reduced_motion="reduce"), []
    for name, lesson in lessons().items():
        for step in lesson.steps:
            for show in ("", "?show=1")[: 1 + step.screen.has_secret]:
                page.goto(path := f"/teach/{name}/{step.slug}{show}")
                for width, height in PROJECTORS:
                    page.set_viewport_size({"width": width, "height": height})
                    too_big += [(path, width)] * (scrolls(page) or bool(spills(page)))
    assert not too_big, "\n".join(map(str, too_big))
