"""The builder as a person uses it, and handouts as a printer gets them."""

import random
import re

import pytest

from tests.browser.actions import PHONE, faults
from webapp.content.lessons import MAX_STEPS, Plan, StepPlan, lessons
from webapp.content.own import Own
from webapp.language import languages
from webapp.sealing import seal_text


def steps(teacher):
    return teacher.page.locator("[data-step]").evaluate_all("rows => rows.map((row) => row.dataset.step)")


def test_no_edit_is_lost_to_a_reload_back_or_a_refusal(person):
    teacher = person("/teach/build?from=trick", size=PHONE)
    page = teacher.page
    teacher.type("Title", "7B", pace=0.02)
    teacher.press("Drop Watch closely")
    teacher.press("Add a step")
    teacher.press("Number")
    teacher.type("Question", "Half of 14?", pace=0.01)
    teacher.press("Add to the lesson")
    assert page.locator("#right-error").is_visible()
    teacher.press("Minutes, place and notes")
    page.select_option("#place", "1")
    teacher.reload()
    teacher.type("Right answer", "7")
    teacher.press("Add to the lesson")
    assert steps(teacher)[:2] == ["number", "predict"]
    page.evaluate("history.go(-3)")
    teacher.idle(1)
    teacher.quiet()
    assert steps(teacher)[:2] == ["number", "predict"]
    page.goto("/teach")
    teacher.press("7B")
    assert "Half of 14?" in page.inner_text("article")


def test_editing_an_older_link_keeps_both_lessons_and_forgetting_can_be_undone(person):
    teacher = person("/teach/build?from=teaser")
    page, older = teacher.page, teacher.page.url
    teacher.type("Title", "One", pace=0.02)
    teacher.press("Done")
    page.goto(older)
    teacher.type("Title", "Two", pace=0.02)
    teacher.press("Done")
    page.goto("/teach")
    for name in ("Forget", "Forget", "Undo"):
        teacher.press(name)
    teacher.reload()
    assert page.locator("#my-lessons a").all_inner_texts() == ["Two"]


def crowded(words):
    noise = random.Random(words)

    def text(count):
        return " ".join(noise.choices(["what", "Cards", "remember", "arrangement", "of"], k=count))

    ready = [step for name in ("trick", "teaser") for step in lessons()[name].plan.steps[:5]]
    kinds = [
        Own("poll", prompt=text(words // 2), text=text(words), choices=tuple(text(3) for _ in range(6))),
        Own("written", prompt=text(words // 2)),
    ]
    own = [StepPlan(f"s{each}", own=kinds[each % 2]) for each in range(MAX_STEPS - len(ready))]
    return "own/handout?plan=" + seal_text(Plan("Crowded", (*own, *ready), size=20).dumps())


@pytest.mark.parametrize("code", languages())
def test_handouts_print_on_two_pages_at_most(device, code):
    page = device("/teach", locale=code)
    for path in [*(f"{name}/handout" for name in lessons()), crowded(4), crowded(30)]:
        assert page.goto(f"/teach/{path}").ok
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) in (1, 2), (path, paper)
    assert page.locator("#left-off").is_visible()


@pytest.mark.parametrize("path", ["build?from=trick", "build?from=trick&add=1", "build?new=choice", "trick/handout"])
def test_the_pages_suit_a_small_phone(device, path):
    assert faults(device(f"/teach/{path}", size=PHONE)) == []
