"""A lesson's screens follow its trick, on the projector and in a pupil's hands."""

import pytest

from tests.visitor import Visitor
from webapp.chance import Chance
from webapp.content import lessons
from webapp.content.gallery import entries
from webapp.content.lessons import Plan, StepPlan
from webapp.content.playing import MAX_PRESSES, Playing, own_cards
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import HUMMER, Setting
from webapp.errors import Refusal

ROUTINES = [name for name in REPERTOIRE if name != HUMMER]
SETTINGS = [*(Setting(trick=name) for name in ROUTINES), *(Setting(size) for size in range(4, 21, 2))]
SLUGS = ("watch", "predict", "play", "wall", "exit", "perform")


@pytest.fixture(scope="module")
def site(make_app):
    return make_app()


@pytest.fixture(params=ROUTINES)
def name(request, monkeypatch):
    plan = Plan("Mine", tuple(StepPlan(slug, f"class/{slug}") for slug in SLUGS), trick=request.param)
    monkeypatch.setattr(lessons, "_ready", lambda: {"mine": plan.dumps()})
    return request.param


def cards(page):
    return page.text("#say"), [card["aria-label"] for card in page.all("form svg.card")]


def play(page, chance, undoing=False):
    """Press at random until there is nothing left to press, or only mixing that can't be stopped."""
    for count in range(80):
        options = page.all("button[name=move]:not(#undo, #restart)")
        if not options or (count > 12 and page.all(".place[name=move]") and not page.all("#move-end")):
            return page
        pressed = page.all("#move-end") if count % 5 == 4 else []
        before, page = page, page.activate(pressed[0] if pressed else chance.pick(options))
        assert page.status == 200
        if undoing:
            assert cards(page.press("Undo")) == cards(before)
    raise AssertionError("The routine never ended")


def test_the_projector_plays_every_act_with_undo(site, name):
    teacher = Visitor(site)
    live = teacher.post("/class", {"lesson": "mine"}).press("Start the lesson")
    for first in (teacher.get("/teach/mine/watch"), live):
        last = play(first, Chance(1), undoing=first is not live)
        assert last.text("#say").startswith(REPERTOIRE[name].prediction)
        again = last.press("Start over")
        assert cards(again) == cards(first)
        assert cards(again := again.press("Undo")) == cards(last) != cards(again.press("Undo"))


def test_pupils_play_it_and_the_wall_has_the_ending(site, name):
    teacher, ending = Visitor(site), REPERTOIRE[name].prediction
    path = teacher.post("/class", {"lesson": "mine"}).url.removesuffix("/teach")
    teacher.post(path + "/teach", {"go": "play"})
    seats = [Visitor(site).post(path + "/join") for _ in range(3)]
    for seed, page in enumerate(seats[:2]):  # The third pupil never starts.
        assert ending not in play(page, Chance(seed)).text()
    assert seats[0].visitor.post(path, {"step": "play", "move": "end"}).status == 409
    teacher.post(path + "/teach", {"go": "wall"})
    assert ending not in seats[0].visitor.get(path).text() + teacher.get(path + "/projector").text()
    teacher.post(path + "/teach", {"reveal": "wall"})
    assert teacher.get(path + "/projector").text("#wall-count") == f"3 of 3: {ending}."
    assert seats[0].visitor.get(path).text(".hint") == f"{ending}."
    assert teacher.get("/teach/mine/wall?show=1").text("#wall-count") == f"30 of 30: {ending}."


def test_on_the_baby_wall_each_pupils_own_card_is_the_odd_one_out(site):
    teacher = Visitor(site)
    path = teacher.post("/class", {"lesson": "baby"}).url.removesuffix("/teach")
    teacher.post(path + "/teach", {"go": "play"})
    seen = []
    for seed in range(6):
        page = Visitor(site).post(path + "/join")
        seen.append(page.one(".yours svg")["aria-label"])
        play(page, Chance(seed))
    teacher.post(path + "/teach", {"go": "wall", "reveal": "wall"})
    rows = teacher.get(path + "/projector").all("[data-row]")
    shown = [[card["aria-label"] for card in row.select("[data-face=up]")] for row in rows]
    assert shown == [[card] for card in seen]


@pytest.mark.parametrize("moves", ["zz", "go1.t9", "end.end", "go99999", "restart." * 2000, "t2." * 1300], ids=len)
def test_a_bad_link_is_refused(site, moves):
    assert Visitor(site).get("/teach/baby/watch", {"moves": moves}).status == 400


def test_mixing_has_a_limit_that_leaves_undo():
    playing = Playing(own_cards(Setting(trick="red-black")), 1, ("t2",) * MAX_PRESSES)
    with pytest.raises(Refusal, match="as much mixing"):
        playing.pressed("t2")
    assert playing.pressed("undo").pressed("c1").game.count == MAX_PRESSES


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda each: f"{each.trick}-{each.size}")
def test_the_notes_agree_with_what_is_proved(setting):
    stated = {"class/break": "t3-spoils.t4-safe.f1-spoils", "class/target": "no", "class/two-up": "no"}
    stated["class/out-of-reach"] = str(setting.size // 2 + 2)
    for name, right in stated.items():
        if entries()[name].needs(setting):
            assert entries()[name].make(setting).question.right == [right]
