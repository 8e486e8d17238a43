"""The main journeys in WebKit and Firefox. Any script error fails the test."""

import httpx
import pytest

from tests.browser import engines
from tests.browser.walk import held

REPLAY = "/replay?cards=ah.3s.kc.4h&step=0&moves=" + ".".join(["t2", "c1"] * 75)
DRAG = """(last) => {
  const slider = document.getElementById("step");
  let step = 0;
  const timer = setInterval(() => {
    slider.value = ++step;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    if (step === last) clearInterval(timer);
  }, 20);
}"""


@pytest.fixture(scope="module", params=[engines.webkit, engines.firefox], ids=["webkit", "firefox"])
def engine(request, tmp_path_factory):
    try:
        with request.param(tmp_path_factory.mktemp("engine")) as running:
            yield running
    except engines.Missing as missing:
        pytest.skip(str(missing))


@pytest.fixture
def line(make_line):
    return make_line(script=engines.WATCH_ERRORS)


@pytest.fixture
def user(engine, line):
    yield engine
    errors = engine.errors()
    engine.open("about:blank")
    assert errors == []


def test_a_script_error_is_noticed(engine, line):
    line.script += "if (location.pathname === '/lab') throw new Error('on purpose');"
    for path in ("/lab", "/why"):
        engine.visit(line.url + path)
    assert ["on purpose" in error for error in engine.errors()] == [True]


def test_the_table(user, line):
    user.visit(line.url)
    line.delay = 0.4
    for count, name in enumerate(("Turn top two", "Cut 3", "Turn top two"), 1):
        user.press(name)
        user.shows("#status", f"Move {count}: {name}.")
    user.press("Mix for me")
    user.press("Finish")
    assert "5 of 10 ✓" in user.text("#prediction")


def test_a_performance(user, line):
    user.visit(line.url + "/perform/baby-hummer")
    user.press("Begin")
    card = user.until("() => document.querySelector('.fan svg')?.getAttribute('aria-label')")
    for name in ("I'll remember", "Move it", "Turn it", "Turn top two", "Cut 3", "I've mixed enough"):
        user.press(name)
    for name in ("Turn and move it", "Move it", "Turn it", "Spread the cards", "Open the prediction"):
        user.press(name)
    user.shows("h1", "there it is")
    cards = held(user.call("() => document.body.outerHTML"))["cards"]
    assert [each for each in cards if each != "face down"] == [card, "marked"]


def test_a_long_drag_of_the_replays_slider(user, line, server):
    user.visit(line.url + REPLAY)
    user.call(DRAG, 149)
    user.shows(".hint", "Step 149 of 150")
    user.press("Back")
    user.shows(".hint", "Step 148 of 150")
    address = user.until("() => /step=148\\b/.test(location.search) && location.pathname + location.search")
    assert held(user.call("() => document.body.outerHTML")) == held(httpx.get(server.url + address).text)


def test_a_pupil_in_a_live_lesson(user, line, live_class):
    room = live_class("teaser")
    user.visit(line.url + "/join")
    user.type("#code", room.code.lower())
    user.press("Join")
    user.until("() => document.getElementById('poll')")
    line.delay = 0.4
    room.go("pack")
    user.shows(".badge", "Step 3 of")
    user.type("[name=answer]", "910", pace=1.2)
    assert user.call("() => document.querySelector('main [name=answer]')?.value") == "910"
    assert not user.call("() => Boolean(document.querySelector('#unsent [name=answer]'))")
    user.press("Send")
    user.shows("[data-saved='910']", "Sent")
    assert "910" in room.results()
    room.go("swap")
    user.shows(".badge", "Step 4 of")
    assert not user.text("#notice").strip()


def test_a_teacher_in_a_live_lesson(user, line, server):
    user.visit(line.url + "/teach")
    user.press("Open a live class")
    path = user.until("() => location.pathname.match(/^.class.\\w+/)?.[0]")
    with httpx.Client(base_url=server.url, follow_redirects=True) as pupil:
        pupil.post(path + "/join")
        user.shows("#head-count", "1 in")
        for name in ("Start the lesson", "Next"):
            user.press(name)
        user.shows("#notes", "Step 2 of")
        assert held(pupil.get(path).text)["h1"] == ["Predict"]
        pupil.post(path, data={"step": "predict", "answer": "Fewer than 4"}).raise_for_status()
        user.shows("#head-count", "1 in, 1 done")
        user.press("Pause")
        assert "Paused" in pupil.get(path).text


def test_a_magician_words_the_four_aces_and_a_friend_folds_them(user, line):
    user.visit(line.url + "/lab?trick=four-aces")
    user.tap("#open-words")
    user.type("#editor-words input", "Mine ")
    user.shows("#verdict", "It always works")
    user.press("Perform this")
    link = user.until("() => document.getElementById('share-link')?.value")
    user.visit(line.url + "/" + link.split("/", 3)[3])
    user.shows("h1", "Mine")
    user.press("Begin")
    for _ in range(6):
        user.until("() => !document.querySelector('.ghost')")
        user.tap(".rail button")
    for name in ("Spread the cards", "Open the prediction"):
        user.press(name)
    assert user.until("() => document.getElementById('outcome')?.dataset.true") == "true"


def test_a_teacher_builds_homework_and_reads_its_grid(user, line, server):
    user.visit(line.url + "/teach/build?from=trick")
    for name in ("Drop Watch closely", "Add a step", "Number"):
        user.press(name)
    user.type("#prompt", "Half of 14?", pace=0.02)
    user.type("#right", "7")
    for name in ("Add to the lesson", "Done"):
        user.press(name)
    user.tap(".opening summary")
    user.press("Set as homework")
    path = user.until("() => location.pathname.match(/^.class.\\w+/)?.[0]")
    with httpx.Client(base_url=server.url, follow_redirects=True) as pupil:
        pupil.post(path + "/join")
        pupil.post(path, data={"go": "number"})
        for answer, mark in (("8", "wrong"), ("seven", "right")):
            pupil.post(path, data={"step": "number", "answer": answer}).raise_for_status()
            user.until("(mark) => Boolean(document.querySelector(`[data-pupil] [data-mark=${mark}]`))", mark)


def test_a_student_checks_a_session(user, line):
    user.visit(line.url + "/exercise/check")
    user.type("#pasted", ">>> turn_top(['ah', '3s'], 2)\ue007['AH', '3S']", pace=0.01)  # That code is Enter.
    user.press("Check")
    assert user.until("() => document.getElementById('mistake')?.dataset.mistake") == "not-reversed"
