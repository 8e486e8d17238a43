import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE, faults, press
from tests.servers import Server

MOVING = """[...document.querySelectorAll(".piece")].filter((each) => each.getAnimations().length).length"""


def burst(page, selectors):
    """Click each in turn without waiting for any answer."""
    page.evaluate("(all) => all.forEach((each) => document.querySelector(each).click())", selectors)


@pytest.mark.parametrize("scripts", [True, False])
def test_the_trick_on_a_phone(device, scripts):
    page = device(size=PHONE, java_script_enabled=scripts)
    expect(page.get_by_role("button", name="Turn top two")).to_be_in_viewport(ratio=1)
    for name in ("Turn top two", "Cut 4", "Mix for me", "Finish"):
        press(page, name)
    expect(page.locator("#prediction")).to_contain_text("5 of 10 ✓")
    expect(page.locator("#packet [data-face=down]:not(.behind)")).to_have_count(5)


@pytest.mark.parametrize("path", ["/", "/lab/challenge?size=10"])
def test_twenty_fast_clicks_make_twenty_moves_in_order_and_focus_stays(device, path):
    page = device(path)
    moves = [move for count in range(10) for move in ("t2", f"c{count % 9 + 1}")]
    page.focus("#move-t2")
    burst(page, [f"button[value={move}]" for move in moves])
    expect(page.locator("#status")).to_contain_text("Move 20:", timeout=20_000)
    expect(page.locator("#move-t2")).to_be_focused()
    record = page.get_attribute("#replay-link", "href") if path == "/" else page.input_value("[name=moves]")
    assert record.removesuffix("&share=1").endswith(".".join(moves))


def test_by_keyboard_alone(device):
    page = device()
    for key in "t4tu":
        page.keyboard.press(key)
    expect(page.locator("#status")).to_contain_text("Undo done. Move 2: Cut 4.")
    page.focus("[value=c2]")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("Move 3: Cut 3.")
    expect(page.locator("[value=c3]")).to_be_focused()
    page.click("text=Keyboard shortcuts")
    page.uncheck("#shortcuts")
    page.keyboard.press("t")
    press(page, "Cut 1")
    expect(page.locator("#status")).to_contain_text("Move 4: Cut 1.")


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", [2, 10]), ("reduce", [0, 0])])
def test_a_turn_flips_two_cards_and_a_cut_slides_them_all(device, motion, moving):
    page = device(reduced_motion=motion)
    page.evaluate(f"window.seen = []; document.addEventListener('htmx:after:swap', () => seen.push({MOVING}))")
    press(page, "Turn top two")
    press(page, "Cut 3")
    assert page.evaluate("seen") == moving
    expect(page.locator("#packet svg")).to_have_count(10)


def test_a_double_click_on_finish_still_shows_the_ending(device):
    page = device()
    press(page, "Mix for me")
    page.dblclick("#finish", delay=60)
    expect(page.locator("#status")).to_contain_text("Move 7:")


def test_reload_back_and_a_second_tab_show_the_same_packet(device):
    page = device()
    press(page, "Turn top two")
    press(page, "Why it works")
    other = page.context.new_page()
    other.goto("/")
    press(other, "Cut 3")
    page.go_back()
    expect(page.locator("#status")).to_contain_text("Move 2: Cut 3.")
    expect(page.get_by_role("navigation", name="Main")).to_be_visible()


def test_a_refused_packet_keeps_the_text_and_takes_the_focus(device):
    page = device(size=PHONE)
    page.click("text=New packet")
    page.click("text=Other moves")
    page.fill("#cards", "KS Ah")
    press(page, "Lay them out")
    expect(page.locator("#cards")).to_be_focused()
    expect(page.locator("#cards")).to_have_value("KS Ah")
    assert faults(page) == []
    page.fill("#cards", "K♠, ah")
    press(page, "Lay them out")
    expect(page.locator("#packet-text")).to_have_text("KS **")
    expect(page.locator("#packet")).to_be_in_viewport()
    expect(page.locator(".error")).to_have_count(0)


def test_a_press_shows_at_once_on_a_slow_line(device):
    page, held = device(), []
    page.route("**/table/move", lambda route: held.append(route))
    page.click("#move-t2")
    expect(page.locator("#move-t2")).to_contain_class("pressed")
    page.wait_for_timeout(100)
    page.click("[value=c3]")
    held[0].continue_()
    expect(page.locator("#status")).to_contain_text("Move 1:")
    expect(page.locator("[value=c3]")).to_contain_class("pressed")
    page.wait_for_timeout(100)
    held[1].fulfill(status=502, body="<h1>Bad gateway</h1>")
    expect(page.locator("#notice")).to_contain_text("No reply from the server")
    expect(page.locator("#packet li")).to_have_count(10)


def test_an_unreachable_server_is_reported_and_the_cards_stay(device, tmp_path):
    with Server(tmp_path) as server:
        page = device(url=server.url)
        press(page, "Turn top two")
        server.stop()
        press(page, "Cut 3")
        expect(page.locator("#notice")).to_contain_text("No reply from the server")
        server.start()
        press(page, "Cut 4")
        expect(page.locator("#status")).to_contain_text("Move 2: Cut 4.")
        expect(page.locator("#notice")).to_be_empty()
