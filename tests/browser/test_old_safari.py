"""Chromium, stripped of what older Safari lacks. From 15.4 everything works; before it, as with scripts off."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE

SAFARI_15_4 = """{
  const Modern = FormData;
  window.FormData = class extends Modern {
    constructor(form) { super(form); }
    static [Symbol.hasInstance](other) { return other instanceof Modern; }
  };

  const detail = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
  Object.defineProperty(UIEvent.prototype, "detail", { get() { return Math.min(detail.call(this), 1); } });

  // Chromium has the prefixed names too.
  delete Element.prototype.requestFullscreen;
  for (const name of ["exitFullscreen", "fullscreenElement", "fullscreenEnabled"]) delete Document.prototype[name];

  let calls = [];
  for (const name of ["pushState", "replaceState"]) {
    const real = History.prototype[name];
    History.prototype[name] = function (...details) {
      calls = calls.filter((time) => time > performance.now() - 10_000);
      if (calls.length >= 30) throw new DOMException(`Too many calls to history.${name}()`, "SecurityError");
      calls.push(performance.now());
      return real.apply(this, details);
    };
  }

  delete window.navigation;
  delete Document.parseHTMLUnsafe;
  delete Document.prototype.startViewTransition;
  for (const kind of [Element, Document, DocumentFragment]) delete kind.prototype.moveBefore;
}"""
SAFARI_14 = """{
  delete SubmitEvent.prototype.submitter;
  delete window.SubmitEvent;
  delete window.CSSLayerBlockRule;
  delete Array.prototype.at;
}"""
UNPARSABLE = "tooNewForSafari14"


def safari_15_4(context):
    context.add_init_script(SAFARI_15_4)


def safari_14(context):
    context.add_init_script(SAFARI_15_4 + SAFARI_14)
    context.route("**/htmx*.js", lambda route: route.fulfill(content_type="text/javascript", body=f"a {UNPARSABLE}"))


VERSIONS = {
    "15.4": {"prepare": safari_15_4},
    "14": {"prepare": safari_14, "scripts": False, "expected": [UNPARSABLE]},
}
both = pytest.mark.parametrize("version", VERSIONS)


@pytest.fixture
def safari(person):
    return lambda version, path, **options: person(path, **{"has_touch": True, **VERSIONS[version], **options})


@both
def test_the_table(safari, version):
    player = safari(version, "/", size=PHONE)
    player.page.evaluate("window.samePage = true")
    for count, name in enumerate(("Turn top two", "Cut 3"), 1):
        player.press(name)
        expect(player.page.locator("#status")).to_contain_text(f"Move {count}: {name}.")
    player.press("Mix for me")
    player.press("Finish")
    expect(player.page.locator("#prediction")).to_contain_text("5 of 10 ✓")
    assert player.page.evaluate("'samePage' in window") == player.scripts


@both
def test_a_performance(safari, version):
    friend = safari(version, "/perform/baby-hummer", size=PHONE)
    for name in ("Begin", "I'll remember", "Move it", "Turn it", "Turn top two", "Cut 3"):
        friend.press(name)
    expect(friend.page.locator("#status")).to_contain_text("Cut 3")
    for name in (
        "I've mixed enough",
        "Turn and move it",
        "Move it",
        "Turn it",
        "Spread the cards",
        "Open the prediction",
    ):
        friend.press(name)
    expect(friend.page.locator("#outcome")).to_have_attribute("data-true", "true")
    friend.back()
    expect(friend.find("Open the prediction")).to_be_visible()


@both
def test_a_pupil_follows_the_lesson(safari, version, live_class):
    room = live_class("trick")
    room.go("play")
    pupil = safari(version, room.path, size=PHONE)
    for name in ("Take a seat", "Turn top two"):
        pupil.press(name)
    expect(pupil.page.locator("#status")).to_contain_text("Move 1: Turn top two.")
    room.go("exit")
    expect(pupil.find("Check for the next step")).to_be_visible(visible=not pupil.scripts)
    if not pupil.scripts:
        pupil.press("Check for the next step")
    expect(pupil.page.locator("h1")).to_have_text("Exit question")
    pupil.type(pupil.page.locator("main textarea"), "Twelve, half")
    pupil.press("Send")
    assert "Twelve, half" in room.results()


def test_a_double_tap_is_known_without_the_browsers_count(safari):
    player = safari("15.4", "/", size=PHONE)
    player.press("Mix for me")
    player.press_twice("Finish", 0.3)
    expect(player.page.locator("#prediction")).to_contain_text("5 of 10 ✓")


def test_a_long_burst_of_steps_in_a_replay(safari):
    viewer = safari("15.4", "/replay?cards=ah.3s.kc.4h&step=0&moves=" + ".".join(["t2", "c1"] * 30))
    viewer.page.locator("#step").focus()
    for _ in range(50):
        viewer.page.keyboard.press("ArrowRight", delay=60)
    expect(viewer.page.locator(".hint")).to_contain_text("Step 50 of 60")
    viewer.page.wait_for_url(lambda url: "step=50" in url)


def test_full_screen_by_its_prefixed_name(safari):
    teacher = safari("15.4", "/teach/trick/watch")
    for filling in (True, False):
        teacher.press("Full screen")
        teacher.idle(0.5)
        assert teacher.page.evaluate("Boolean(document.webkitFullscreenElement)") == filling
