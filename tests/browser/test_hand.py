"""The packet in the hand, by touch and by mouse, and its ending."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE, faults, press, settle
from tests.browser.finger import Finger, centre

SHOWN = """() => ["#packet .card", "#controls button", "#prediction > *"].flatMap((all) =>
  [...document.querySelectorAll(all)]).map((each) => each.getBoundingClientRect())
  .every((box) => box.top >= 0 && box.bottom <= innerHeight)"""
FREEZE_ENDING = """addEventListener("htmx:after:swap", () => {
  if (document.querySelector(".finale")) for (const each of document.getAnimations()) each.pause();
})"""
CALLS = """window.calls = [];
new MutationObserver(() => {
  const sealed = document.querySelector(".envelope") && getComputedStyle(document.querySelector(".letter")).opacity;
  const call = document.querySelector(".calling")?.textContent;
  if (call && sealed === "0" && calls.at(-1) !== call) calls.push(call);
}).observe(document.getElementById("hint"), { childList: true, subtree: true })"""


@pytest.fixture
def phone(device):
    return device(size=(375, 667), has_touch=True, is_mobile=True)


def lay(page, **fields):
    page.request.post("/table/new", form=fields)
    page.reload()
    page.wait_for_selector("html.js")


def moved(page):
    return page.locator("#packet .piece[style*=translate]")


def test_any_packet_fits_one_screen_with_its_controls_and_prediction(device):
    page = device(reduced_motion="reduce")
    for size, finish in [(10, ""), (20, ""), (36, ""), (20, ".even"), (52, ".even"), (52, "")]:
        lay(page, size=size, moves="t2.c1" + finish)
        for width, height in [(1366, 768), (375, 667), PHONE]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(SHOWN), (size, finish, width)
    assert faults(page) == []


def test_the_lifted_part_follows_a_finger_and_stays_lifted_until_the_reply(phone):
    finger, held = Finger(phone), []
    phone.route("**/table/move", lambda route: held.append(route))
    finger.down("[value=c4]")
    expect(moved(phone)).to_have_count(4)
    finger.move(90, 20)
    first = centre(phone, "li:nth-child(4) .piece")
    finger.move(-30, 40)
    assert centre(phone, "li:nth-child(4) .piece") == pytest.approx((first[0] - 30, first[1] + 40), abs=2)
    finger.up()
    expect(phone.locator("[value=c4]")).to_contain_class("pressed")
    expect(moved(phone)).to_have_count(4)
    phone.wait_for_timeout(100)
    held[0].continue_()
    expect(phone.locator("#status")).to_contain_text("Move 1: Cut 4.")
    expect(moved(phone)).to_have_count(0)


def test_a_flick_turns_two_and_a_slow_drag_of_the_top_card_cuts_one(phone):
    """The second touch comes while the first move is still in the air."""
    finger = Finger(phone)
    phone.evaluate("addEventListener('htmx:after:swap', () => document.getAnimations().map((each) => each.pause()))")
    for count, (seconds, move) in enumerate([(0.08, "Turn top two"), (0.6, "Cut 1")], 1):
        finger.stroke("li:first-child", -100, 0, seconds)
        expect(phone.locator("#status")).to_contain_text(f"Move {count}: {move}.")
        settle(phone)


def test_a_swipe_up_scrolls_and_cards_put_back_are_not_cut(phone):
    finger = Finger(phone)
    finger.down("[value=c5]")
    finger.move(80, 0)
    finger.move(-78, 0)
    finger.up()
    finger.stroke("[value=c5]", 0, -120, 0.1)
    phone.wait_for_function("() => scrollY > 50")
    expect(moved(phone)).to_have_count(0)
    expect(phone.locator("#status")).not_to_contain_text("Move")


def test_a_mouse_drag_cuts_once_and_a_lost_reply_puts_the_cards_back(device):
    page = device()

    def drag():
        x, y = centre(page, "[value=c3]")
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y + 60, steps=4)
        page.mouse.up()
        settle(page)

    drag()
    expect(page.locator("#status")).to_contain_text("Move 1: Cut 3.")
    page.route("**/table/move", lambda route: route.abort())
    drag()
    expect(page.locator("#notice")).not_to_be_empty()
    expect(moved(page)).to_have_count(0)


def test_a_squared_packet_in_a_performance_takes_the_same_gestures(phone):
    phone.goto("/perform/hummer?deal=1&at=1")
    phone.wait_for_selector("html.js [data-look=squared]")
    finger = Finger(phone)
    for seconds, move in [(0.6, "Cut 3"), (0.08, "Turn top two")]:
        finger.stroke("[value=c3]", 100, 0, seconds)
        expect(phone.locator("#status")).to_contain_text(move)
        expect(phone.locator("#packet svg")).to_have_count(1)


def test_the_prediction_stays_sealed_until_the_cards_are_counted(phone):
    lay(phone, size=4, moves="t2.c1")
    phone.evaluate(CALLS)
    press(phone, "Finish")
    expect(phone.locator(".envelope")).to_have_count(0)
    assert phone.evaluate("calls") == ["Deal them in a row.", "Turn every second card.", "Face up: 1", "Face up: 2"]
    expect(phone.locator(".letter")).to_have_css("opacity", "1")
    expect(phone.locator(".piece:has([data-face=up]) .counted")).to_have_text(["1", "2"])


def test_the_ending_can_be_skipped_or_undone(phone):
    lay(phone, size=10, moves="t2.c1")
    phone.evaluate(FREEZE_ENDING)
    for interrupt, sealed in [(lambda: phone.keyboard.press("u"), 1), (lambda: phone.tap("#prediction"), 0)]:
        press(phone, "Finish")
        expect(phone.locator(".finale")).to_have_count(1)
        interrupt()
        expect(phone.locator(".finale")).to_have_count(0)
        expect(phone.locator(".envelope")).to_have_count(sealed)
        expect(phone.locator("#packet svg")).to_have_count(10)
