import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE, press

REPLAY = "/replay?cards=ah.3s.kc.4h&moves=t2.c1.even"


def test_a_magician_copies_a_link_on_plain_http_and_a_friend_performs_it(device):
    page = device("/perform", lan=True)
    assert page.evaluate("navigator.clipboard") is None
    page.check("[value=baby-hummer]")
    page.fill("#note", "Ready?")
    press(page, "Make the link")
    press(page, "Copy link")
    page.fill("#note", "")
    page.keyboard.press("ControlOrMeta+v")
    friend = device(page.input_value("#note"), size=PHONE)
    expect(friend.locator("#note")).to_have_text("Ready?")
    press(friend, "Begin")
    card = friend.get_attribute(".fan svg", "aria-label")
    for name in ("I'll remember", "Move it", "Turn it", "Turn top two", "Cut 3", "I've mixed enough"):
        press(friend, name)
    for name in ("Turn and move it", "Move it", "Turn it", "Spread the cards", "Open the prediction"):
        press(friend, name)
    expect(friend.locator("#packet svg:not([aria-label='face down'], .behind)")).to_have_attribute("aria-label", card)


def test_a_replay_by_keys_scrubber_and_autoplay(device):
    page = device(REPLAY)
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".hint")).to_contain_text("Step 1 of 3")
    page.locator("#step").fill("2")
    expect(page.locator(".hint")).to_contain_text("Step 2 of 3")
    assert page.url.endswith("step=2")
    press(page, "First")
    press(page, "Autoplay")
    expect(page.locator("#step")).to_have_value("3")
    expect(page.locator("#autoplay")).to_have_text("Autoplay")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_walkthrough_with_a_slip_and_the_back_button(device, scripts):
    page = device("/teaser/pack", java_script_enabled=scripts)
    page.fill("#answer", "960")
    page.keyboard.press("Enter")
    expect(page.locator("#answer-error")).to_contain_text("Leave the Joker out")
    expect(page.locator("#answer")).to_be_focused()
    page.fill("#answer", "910")
    page.keyboard.press("Enter")
    press(page, "Next")
    expect(page.locator("#answer")).to_have_value("")
    page.go_back()
    expect(page.locator("#working")).to_contain_text("910")
    expect(page.get_by_role("navigation", name="Main")).to_be_visible()


def test_the_counting_games_clock_ticks(device):
    expect(device("/teaser/game?clock=1").get_by_role("timer")).to_have_text(re.compile("^0:0[2-9]$"))
