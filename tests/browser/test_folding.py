"""Folding and dealing by hand, and replays in a frame."""

import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE, faults, press
from tests.browser.finger import Finger
from tests.visitor import Visitor, address
from webapp.chance import Chance
from webapp.content.repertoire import REPERTOIRE
from webapp.content.script import Script, seal
from webapp.packet import DECK
from webapp.tricks.run import random_run
from webapp.tricks.trick import Trick

TOPS = "(all) => all.map((art) => art.getAttribute('href').split('#')[1])"
OVERLAPS = """() => {
  const boxes = [...document.querySelectorAll(".rail button")].map((each) => each.getBoundingClientRect());
  const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  return boxes.filter((a) => a.left < 0 || a.right > innerWidth || boxes.some((b) => a !== b && meet(a, b))).length;
}"""
# Polling can miss what shows only for a moment.
NOTE_SIGHTINGS = """(selectors) => {
  window.sighted = new Set();
  new MutationObserver(() => selectors.filter((each) => document.querySelector(each)).map((each) => sighted.add(each)))
    .observe(document, { subtree: true, childList: true, attributes: true });
}"""
TWENTY = random_run(REPERTOIRE["twenty"].trick(Chance(1)), Chance(2))


def square(page, index, share=0.5):
    box = page.locator("#cloth .sheet li").nth(index).bounding_box()
    return box["x"] + box["width"] * share, box["y"] + box["height"] / 2


class ClothFinger(Finger):
    def down(self, index):
        self._clock, (self._x, self._y) = time.time(), square(self.page, index)
        self._send("touchStart", {"x": self._x, "y": self._y})


def chosen(page):
    return page.input_value("[name=moves]")


@pytest.fixture
def performing(app, device):
    """Open a performance of one act, on cards that are all face down."""

    def begin(size, act, screen=(375, 667), **options):
        trick = Trick.read_acts(".".join(DECK[:size]).lower(), [act], "up0")
        page = Visitor(app).get("/perform/own", {"sealed": seal(Script(trick))}).press("Begin")
        opened = device(page.url, size=screen, **options)
        opened.wait_for_selector("html.js")
        return opened

    return begin


def test_a_side_follows_a_finger_and_lands_as_the_server_says(performing):
    page, held = performing(16, "fold4", has_touch=True, is_mobile=True), []
    page.route("**/perform/**", lambda route: held.append(route))
    finger = ClothFinger(page)
    finger.down(4)
    start = page.locator("#cloth .pile").nth(4).bounding_box()
    finger.move(25, 0)
    flying = page.locator(".leaf .pile")
    expect(flying).to_have_count(4)
    assert start["x"] + 15 < flying.nth(1).bounding_box()["x"] < start["x"] + 45
    finger.move(60, 0)
    undersides = page.locator(".leaf .pile > .piece use").evaluate_all(TOPS)
    assert undersides == list(DECK[:16:4])
    finger.up()
    expect(page.locator("#fold-left-1")).to_contain_class("pressed")
    page.wait_for_timeout(100)
    held[0].continue_()
    expect(page.locator(".ghost")).to_have_count(0)
    assert chosen(page) == "left1-1111-1111"
    assert page.locator("#cloth .pile > .piece use").evaluate_all(TOPS)[::3] == undersides


def test_a_swipe_scrolls_and_a_held_row_folds(performing):
    page = performing(30, "fold5", (320, 480), has_touch=True, is_mobile=True)
    finger = ClothFinger(page)
    finger.stroke(17, 0, -120, 0.15)
    page.wait_for_function("() => scrollY > 20")
    page.wait_for_timeout(600)
    assert not chosen(page)
    finger.down(22)
    finger.move(0, 0, 0.3, 1)
    finger.move(0, -70)
    finger.up()
    expect(page.locator("[name=moves]")).to_have_value("bottom2-111111-11111")


def test_a_mouse_taps_a_line_and_a_short_drag_or_a_lost_reply_falls_back(performing):
    page = performing(16, "fold4", (1366, 768))

    def drag(distance):
        x, y = square(page, 0)
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + distance, y, steps=3)
        expect(page.locator(".ghost")).to_have_count(1)
        page.mouse.up()
        expect(page.locator(".ghost")).to_have_count(0)

    drag(12)
    assert not chosen(page)
    page.mouse.click(*square(page, 6, 0.1))
    expect(page.locator("[name=moves]")).to_have_value("right2-1111-1111")
    page.wait_for_timeout(1000)
    page.route("**/perform/**", lambda route: route.abort())
    drag(90)
    expect(page.locator("#cloth")).to_have_css("opacity", "1")
    expect(page.locator("#cloth .pile")).to_have_count(8)


def test_folding_by_keyboard_with_no_motion(performing):
    page = performing(9, "fold3", reduced_motion="reduce")
    page.get_by_role("button", name="Fold the top row").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("6 piles left")
    expect(page.get_by_role("button", name="Fold the top row")).to_be_focused()
    assert page.evaluate("document.getAnimations().length + document.querySelectorAll('.ghost').length") == 0


@pytest.mark.parametrize("act", ["fold6", "fold5"])
def test_the_largest_grids_suit_a_small_phone(performing, act):
    page = performing(30, act, PHONE)
    expect(page.locator(".rail button")).to_have_count(18)
    assert page.locator("#cloth").bounding_box()["height"] < PHONE[1] - 150
    assert page.evaluate(OVERLAPS) == 0
    assert faults(page) == []


def test_quick_presses_deal_one_group_each(performing, line):
    line.delay = 0.2
    page = performing(10, "deal2", url=line.url)
    for name in ("kept", "turned", "turned", "kept"):
        page.click(f"#deal-{name}")
    expect(page.locator("[name=moves]")).to_have_value("d2-10.d2-8t.d2-6t.d2-4")


def test_a_run_sent_back_plays_through_its_folds(device):
    moves = ["row1-4", "left2-1-1111", "piles"]
    page = device(address("/replay", cards="ah.2h.3h.4h", moves=moves, title="Squares", claim="up4"), size=PHONE)
    assert faults(page) == []
    expect(page.locator("#step")).to_be_hidden()
    passing = [".leaf", "[data-kind=piles]"]
    page.evaluate(NOTE_SIGHTINGS, passing)
    press(page, "Watch")
    expect(page.locator("#outcome")).to_have_attribute("data-true", "true", timeout=10_000)
    expect(page.locator("#autoplay")).to_have_text("Watch")
    assert page.evaluate("[...sighted]") == passing
    assert parse_qs(urlsplit(page.url).query)["title"] == ["Squares"]


EMBEDS = [
    {"cards": TWENTY.game.start, "moves": TWENTY.game.done, "trick": "twenty", "step": step} for step in (0, 4, 21)
] + [{"cards": DECK, "moves": "t2.c4.even", "step": 3, "mats": 1, "title": "A deck", "prediction": "Half of it. " * 11}]


@pytest.fixture
def course(tmp_path):
    """The address of another site, which serves the files in `tmp_path`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


@pytest.mark.parametrize("sandbox", ['sandbox="allow-scripts"', ""])
def test_an_embed_shows_its_cards_and_fits_its_frame(device, server, course, tmp_path, sandbox):
    frames = [
        f'<iframe {sandbox} src="{server.url}{address("/replay/embed", **fields)}" width="100%" height="520"></iframe>'
        for fields in EMBEDS
    ]
    (tmp_path / "index.html").write_text("<!doctype html>" + "".join(frames))
    page = device(url=course, expected=["sandboxed"])
    for width in (340, 1000):
        page.set_viewport_size({"width": width, "height": 2200})
        for fields, frame in zip(EMBEDS, page.main_frame.child_frames, strict=True):
            expect(frame.locator(".card")).to_have_count(len(fields["cards"]))
            assert frame.evaluate("document.documentElement.scrollHeight") == 520, (fields["step"], width)
            # A sprite that can't be used leaves each card with nothing in it.
            assert frame.locator(".card use").last.evaluate("(art) => art.getBBox().width") > 100
