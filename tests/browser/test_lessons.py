import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE, faults, press, scrolls, settle
from webapp.content.lessons import lessons

PROJECTORS = [(1280, 720), (1024, 768)]


def open_class(device, size=(1280, 720)):
    teacher = device("/teach", lan=True, reduced_motion="reduce")
    press(teacher, "Open a live class")
    with teacher.expect_popup() as opened:
        press(teacher, "Open the projector")
    opened.value.set_viewport_size({"width": size[0], "height": size[1]})
    return teacher, opened.value, opened.value.locator(".code").inner_text()


def join(device, code, **options):
    pupil = device("/join", size=PHONE, lan=True, reduced_motion="reduce", **options)
    pupil.fill("#code", code.lower())
    press(pupil, "Join")
    return pupil


def jump(teacher, slug):
    teacher.evaluate(f"document.querySelector('#jump [value={slug}]').click()")
    settle(teacher)


@pytest.mark.parametrize("size", PROJECTORS)
@pytest.mark.parametrize("name", ["trick", "teaser"])
def test_a_clicker_presents_every_step_and_each_fits(device, name, size):
    steps = lessons()[name].steps
    page = device(f"/teach/{name}/{steps[0].slug}", size=size, reduced_motion="reduce")
    for step in steps:
        for _ in range(1 + step.screen.has_secret):
            expect(page.locator("h1")).to_have_text(step.screen.title)
            assert not scrolls(page), page.url
            page.keyboard.press("PageDown")
            settle(page)
    page.keyboard.press("PageUp")
    expect(page.locator("h1")).to_have_text(steps[-2].screen.title)


@pytest.mark.parametrize("name", ["trick", "teaser"])
def test_a_plan_prints_on_two_pages_at_most(device, name):
    assert 1 <= len(re.findall(rb"/Type /Page\b", device(f"/teach/{name}").pdf(format="A4"))) <= 2


def test_a_whole_lesson_on_a_school_network(device):
    teacher, projector, code = open_class(device)
    pupils = [join(device, code) for _ in range(3)]
    expect(teacher.locator("[data-pupil]")).to_have_count(3)
    assert faults(teacher) + faults(projector) == []
    press(teacher, "Start the lesson")
    for step in lessons()["trick"].steps:
        for page in (projector, *pupils):
            expect(page.locator("h1")).to_have_text(step.screen.title)
        page.wait_for_timeout(450)  # Nobody presses a screen before they have seen it.
        for number, pupil in enumerate(pupils, 1):
            if step.screen.done:
                for name in ("Turn top two", f"Cut {number}", step.screen.done):
                    press(pupil, name)
            elif step.slug == "exit":
                pupil.fill("textarea", "Twelve")
                press(pupil, "Send")
            elif step.slug == "break":
                for part in step.screen.question.right[0].split("."):
                    pupil.click(f"[name=answer][value={part}]")
                    settle(pupil)
            elif step.screen.question:
                press(pupil, step.screen.question.show(next(iter(step.screen.question.choices))))
        if step.screen.done or step.screen.question:
            expect(teacher.locator("#head-count")).to_have_text("3 in, 3 done")
        if step.slug == "predict":
            press(teacher, "Tally on the projector")
            expect(projector.locator("#tally")).to_contain_text("Fewer than 4 3")
        if step.screen.has_secret:
            press(teacher, "Reveal")
            expect(projector.locator("#working, #wall-count")).to_be_visible()
        if step.screen.is_wall:
            expect(projector.locator("#wall-count")).to_have_text("3 of 3 show five face up.")
            expect(pupils[0].locator(".hint")).to_have_text("You have five face up.")
        assert not scrolls(projector)
        if step.slug in ("predict", "wall", "break", "turn", "exit"):
            assert faults(teacher) + faults(projector) + faults(pupils[0]) == []
        teacher.keyboard.press("PageDown")
        settle(teacher)
    teacher.click("text=End or delete the class")
    press(teacher, "End the class")
    expect(pupils[2].locator("h1")).to_have_text("This class has ended")
    teacher.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert faults(teacher) == []


def test_updates_leave_a_pupils_typing_and_focus_alone(device):
    teacher, _, code = open_class(device)
    jump(teacher, "exit")
    pupil = join(device, code)
    box = pupil.locator("textarea")
    box.press_sequentially("Twelve, bec")
    press(teacher, "Pause")
    expect(pupil.locator("#news")).to_contain_text("Paused")
    press(teacher, "Pause")
    for slug, title in (("home", "Take it home"), ("exit", "Exit question"), ("home", "Take it home")):
        jump(teacher, slug)
        expect(pupil.locator("h1")).to_have_text(title)
        expect(box).to_be_focused()
    pupil.keyboard.type("ause half", delay=80)
    assert faults(pupil) == []
    press(pupil, "Send")
    expect(box).to_have_count(0)
    jump(teacher, "exit")
    expect(teacher.locator("bdi")).to_have_text("Twelve, because half")


def test_a_pupil_who_drops_off_the_wifi_is_back_in_the_same_seat(device):
    teacher, _, code = open_class(device)
    jump(teacher, "play")
    pupil, plain = join(device, code), join(device, code, java_script_enabled=False)
    for page in (pupil, plain):
        press(page, "Turn top two")
    pupil.context.set_offline(True)
    expect(pupil.locator("#notice")).to_contain_text("No reply from the server")
    press(pupil, "Cut 3")
    jump(teacher, "mats")
    pupil.context.set_offline(False)
    press(plain, "Check for the next step")
    for page in (pupil, plain):
        expect(page.locator("h1")).to_have_text("Lay the cards on mats")
        expect(page.locator("#status")).to_contain_text("Move 1: Turn top two.")
    expect(pupil.locator("#notice")).to_contain_text("Check whether your last press counted")
    pupil.wait_for_timeout(450)
    press(pupil, "5")
    expect(pupil.locator("#notice")).to_be_empty()


@pytest.mark.parametrize("size", PROJECTORS)
def test_the_wall_fits_a_class_of_any_size(device, server, size):
    teacher, projector, code = open_class(device, size)
    jump(teacher, "wall")
    press(teacher, "Reveal")
    joined = 0
    with httpx.Client() as client:
        for count in (8, 18, 32, 45, 60):
            for _ in range(count - joined):
                client.cookies.clear()
                client.post(f"{server.url}/class/{code.replace(' ', '')}/join")
            joined = count
            expect(projector.locator("#wall-count")).to_have_text(f"{count} of {count} show five face up.")
            assert not scrolls(projector), count


def test_the_live_projector_takes_the_clicker_and_fills_the_screen(device):
    teacher, projector, _ = open_class(device)
    press(projector, "Full screen")
    for key, number in (("PageDown", 1), ("ArrowRight", 2), ("PageUp", 1)):
        projector.keyboard.press(key)
        settle(projector)
        expect(teacher.locator("#notes h2")).to_contain_text(f"Step {number} ")
    assert projector.evaluate("document.fullscreenElement !== null")


def test_homework_fills_its_grid_while_the_teacher_watches(device, server):
    teacher = device("/teach?lesson=teaser", size=PHONE, reduced_motion="reduce")
    form = teacher.locator(".opening")
    form.locator("summary").click()
    form.get_by_label("Name of the class").fill("9B")
    form.get_by_role("button", name="Set as homework").click()
    path = teacher.locator("#share-link").input_value()
    assert faults(teacher) == []
    with httpx.Client() as pupil:
        pupil.post(path + "/join")
        for answer, mark in (("960", "wrong"), ("910", "right")):
            pupil.post(path, data={"step": "pack", "answer": answer})
            expect(teacher.locator(f"[data-pupil] [data-mark={mark}]")).to_have_count(1)
    press(teacher, "Name the class or pupils")
    teacher.fill(".labels input", "Front row")
    assert faults(teacher) == []
    press(teacher, "Save")
    expect(teacher.locator("[data-pupil]")).to_contain_text("Front row")
    assert faults(teacher) == []
    press(teacher, "Hide names")
    expect(teacher.locator("main")).not_to_contain_text("Front row")
    teacher.goto("/teach")
    expect(teacher.locator("[data-class]")).to_contain_text("9B")
    assert faults(teacher) == []
