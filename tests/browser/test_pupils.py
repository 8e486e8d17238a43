"""What pupils and the room see, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE, faults, press, scrolls
from tests.visitor import address
from webapp.content.gallery import entries
from webapp.content.lessons import Plan, StepPlan
from webapp.content.screens import Setting
from webapp.sealing import seal_text

PROJECTORS = [{"width": 1280, "height": 720}, {"width": 1024, "height": 768}]
CROWDED = [Setting(20), *(Setting(trick=name) for name in ("baby-hummer", "twenty", "eighteen"))]
FULLEST = [f"class/{slug}" for slug in ("watch", "wall", "break", "target", "out-of-reach", "two-up")]


def slides(setting):
    """The address of each of the fullest screens, before and after Reveal."""
    names = [name for name, entry in entries().items() if name in FULLEST and entry.needs(setting)]
    steps = tuple(StepPlan(name.partition("/")[2], name) for name in names)
    plan = seal_text(Plan("Mine", steps, size=setting.size, trick=setting.trick, own=True).dumps())
    for step in steps:
        for show in (None, 1)[: 1 + entries()[step.screen].make(setting).has_secret]:
            yield address(f"/teach/own/{step.slug}", plan=plan, show=show)


def fits(page):
    return all(page.set_viewport_size(size) or not scrolls(page) for size in PROJECTORS)


@pytest.mark.parametrize("setting", CROWDED, ids=lambda each: f"{each.trick}-{each.size}")
def test_every_screen_and_every_act_fits_a_projector(device, setting):
    page, too_big = device("/teach", java_script_enabled=False), []
    for path in slides(setting):
        page.goto(path)
        too_big += [path.partition("?")[0]] * (not fits(page))
    page.goto(next(slides(setting)))
    measured = set()
    while (onward := page.locator("#go-on, #move-end, #deal-turned, #row-right, .rail button").first).count():
        moves, move = page.input_value("[name=moves]"), onward.get_attribute("value")
        page.goto(f"{page.url.partition('&moves')[0]}&moves={moves}&move={move}")
        if move[:3] not in measured and not fits(page):
            too_big.append(move)
        measured.add(move[:3])
    assert too_big == []


def test_homework_on_a_phone_and_then_a_laptop(device, live_class):
    client = live_class("teaser").client
    path = client.post("/class", data={"lesson": "teaser", "mode": "homework"}).url.path.removesuffix("/teach")
    phone = device(path, size=PHONE, reduced_motion="reduce")
    for name in ("Take a seat", "Next", "Next"):
        press(phone, name)
    phone.fill("[name=answer]", "364")
    press(phone, "Send")
    expect(phone.locator("[data-mark=wrong]")).to_contain_text("Add up 1 to 13 just once")
    expect(phone.locator("[data-mark=wrong]")).to_be_in_viewport()
    assert faults(phone) == []
    press(phone, "Go on later, or on another device")
    assert faults(phone) == []
    laptop = device("/join", reduced_motion="reduce")
    laptop.fill("#code", phone.inner_text("#seat-code").lower())
    press(laptop, "Join")
    laptop.fill("[name=answer]", "910")
    press(laptop, "Send")
    expect(laptop.locator("[data-mark=right]")).to_be_in_viewport()
    expect(laptop.locator("#unsent form")).to_have_count(0)
