"""Building a lesson without JavaScript, and what becomes of its link."""

import random
from string import ascii_letters

import msgspec
import pytest

from tests.visitor import HTMX, Visitor
from webapp import language
from webapp.content.gallery import entries
from webapp.content.lessons import MAX_STEPS, Plan, lessons, load
from webapp.content.repertoire import REPERTOIRE
from webapp.sealing import seal_text
from webapp.teaser.rules import Rules

# Teachers hold links like this one. It must open, unchanged, for good.
PINNED = (
    "eNplUctOwzAQ_JVoz-4jaatCLhwQNyQ4IHFAPbjxkpg4duRHS4ki8Q_8IV_COrQhEsed2Z2dne3ggNZJoyFPGXjpFUIOj1JrFMDAeWwd5C8dOB"
    "VKYowQsyL4SBUWkcbgWJ0Wf3AjdfBIM1cMuKuJvzemTgplHKrT0OA8r2MHQM9G4aIyskDizZFEO6ilFlP4Yu0pWO1ije8-lpXU9Zzq1pqmjchz"
    "JYsq4RYTx1_xhqhfjXgGPIh41d2BjO8YWFlWNJIxIJVBzZ6iFl0UQ-DSujn0E5M6NHu0_0yO8GhilcySdBmXn3fMtlOdlhf1NEKP3KFdnOExwq"
    "wnk1w2gxkrfYzPyQ-KISXPNqjY1EGF3Ho3PLBQYe-Gi4TkjdGCihUNtVzE3g2DN1OT1XyzpD1BednGVLcMSj48ep2x1Yal611Pm8vhS9ffn19p"
    "Fn1xj1ZyFcFbboW7BOFtwP4Htbi5tw"
)
EARLY_CLASS = '{"title":"The missing card","steps":[{"slug":"pack","screen":"teaser/pack","minutes":5}]}'


def slugs(page):
    return [row["data-step"] for row in page.all("[data-step]")]


def total(page):
    return page.text("#total b")


def write(outline, kind, **typed):
    return outline.press("Add a step").press(kind).press("Add to the lesson", **typed)


def quiz(outline, **typed):
    choices = {"choice-1": "Odd", "choice-3": "Even", "choice-5": "Either"}
    return write(outline, "Multiple choice", **{"prompt": "Which turns are safe?", "right": "3"} | choices | typed)


@pytest.fixture
def copy(visitor):
    return visitor.get("/teach").press("Copy and edit")


@pytest.fixture
def empty(visitor):
    return visitor.get("/teach").press("Start an empty lesson")


@pytest.mark.parametrize("name", lessons())
def test_a_copy_is_the_same_lesson(visitor, name):
    page = visitor.get(f"/teach/{name}")
    copied = page.press("Copy and edit").press("Done")
    assert [each.text for each in copied.all("article section")] == [each.text for each in page.all("article section")]


def test_steps_are_dropped_moved_and_timed(copy):
    page = copy.press("Drop Watch closely", **{"minutes-play": "9 min"})
    assert slugs(page)[:2] == ["predict", "play"]
    assert total(page) == f"{lessons()['trick'].minutes - 4 + 4} minutes"
    page = page.press("Move Predict later")
    assert slugs(page)[:2] == ["play", "predict"]
    assert slugs(page.press("Move Predict earlier"))[:2] == ["predict", "play"]
    assert slugs(page.visitor.get(page.url)) == slugs(page)


def test_saving_without_an_edit_leaves_the_link_as_it_was(copy):
    assert copy.press("Save").one("[name=plan]")["value"] == copy.one("[name=plan]")["value"]


def test_a_drop_can_be_undone(visitor, copy):
    form = copy.one("#outline")
    dropped = visitor.post(form["action"], {"plan": form.input["value"], "drop": "wall"}, headers=HTMX)
    assert "wall" not in slugs(visitor.get(dropped.headers["HX-Replace-Url"]))
    assert slugs(dropped.press("Undo")) == slugs(copy)


def test_an_order_that_gives_an_answer_away_is_flagged(copy):
    assert not copy.all("[data-spoiler]")
    page = copy.press("Move Turn two earlier")
    assert "Lay the cards on mats" in page.text("#step-turn [data-spoiler]")
    assert "Gives an answer away" in page.text("#total")
    late = copy.press("Move Predict later").press("Move Predict later")
    assert "Predict" in late.text("#step-wall [data-spoiler]")


def test_the_gallery_previews_every_screen_and_adds_one_where_it_spoils_nothing(copy):
    gallery = copy.press("Drop Lay the cards on mats").press("Add a step")
    assert [tile["data-entry"] for tile in gallery.all("[data-entry]")] == sorted(
        entries(), key=lambda name: gallery.html.index(f'"{name}"')
    )
    assert all(tile.select(".preview .screen > *") for tile in gallery.all("[data-entry]"))
    assert not gallery.all(".preview :is(a, button, input, h1, [id])")
    assert slugs(gallery.press("Add Lay the cards on mats")) == slugs(copy)


def test_numbers_answers_and_notes_follow_the_size_and_the_rules(visitor, copy):
    edited = copy.press("Edit Watch closely").press("Save", mistakes="Rushing")
    plan = edited.press("Done", size="16").text("article")
    assert all(words in plan for words in ("Write “eight”", "Rushing", "16 − 8 = 8", "16 cards"))
    plan = visitor.get("/teach/build?from=teaser").press("Done", spades="5").text("article")
    assert f"91 × 11 = {Rules(spades=5).pack:,}" in plan


def test_steps_that_stop_suiting_wait_for_the_rules_to_change_back(visitor):
    page = visitor.get("/teach/build?from=teaser").press("Save", gaps="490, 0, 0")
    assert "Left out" in page.text("#step-totals")
    assert "Work out the totals" not in page.press("Done").text()
    assert "Work out the totals" in page.press("Done", gaps="42 35 14").text()


@pytest.mark.parametrize("trick", REPERTOIRE)
def test_a_lesson_on_any_trick_presents_and_prints(copy, trick):
    plan = copy.press("Done", trick=trick)
    assert ("Cut an odd number" in plan.text()) == (trick == "hummer")
    assert plan.press("Edit").press("Edit Everyone plays").press("Save").press("Add a step").status == 200
    assert len(plan.press("Pupil handout").all("[data-mat]")) == REPERTOIRE[trick].size
    page = plan.press("Projector only")
    while not page.one("#next").has_attr("aria-disabled"):
        page = page.activate(page.one("#next"))
    assert page.text("h1") == "Take it home"


def test_own_steps_run_in_a_class_and_pupils_never_get_the_link(app, empty):
    page = write(quiz(empty, why="Pairs cancel."), "Number", prompt="Half of 2,100?", right="1,050")
    page = write(page, "Poll", prompt="Fun?", **{"choice-1": "Yes", "choice-2": "No"})
    plan = write(write(page, "Written answer", prompt="Why?"), "Words", text="Pack away.").press("Done")
    link, teacher = plan.one("#share-link")["value"], plan.visitor
    path = plan.press("Open a live class").url.removesuffix("/teach")
    pupil = Visitor(app)
    seen = [pupil.post(path + "/join")]
    assert "Pairs cancel" not in seen[0].html
    seen.append(seen[0].press("Even"))
    teacher.post(path + "/teach", {"reveal": "choice"})
    seen.append(pupil.get(path))
    assert "✓" in seen[-1].text("#working")
    assert "The answer is “Even”. Pairs cancel." in seen[-1].text("#working")
    for step, answer in {"number": "1050", "poll": "choice-2", "written": "It just is"}.items():
        teacher.post(path + "/teach", {"go": step})
        seen.append(pupil.post(path, {"step": step, "answer": answer}))
    assert "Even,1050,No,It just is" in teacher.get(path + "/results.csv").html
    teacher.post(path + "/teach", {"ended": 1})
    seen += [pupil.get(path), teacher.get(path + "/projector")]
    assert not any("plan=" in page.html or link[-30:] in page.html for page in seen)
    assert teacher.get(path + "/plan").press("Copy and edit").text("#total small") == "5 steps"


def test_own_questions_are_marked_in_homework(app, empty):
    plan = write(empty, "Number", prompt="3 − 10?", right="-7", hint="Go below zero.").press("Done")
    path = plan.press("Set as homework").url.rpartition("/")[0]
    wrong = Visitor(app).post(path + "/join")
    assert not wrong.all("[name=answer][inputmode]")
    wrong = wrong.visitor.post(path, {"step": "number", "answer": "7"})
    assert wrong.all("[data-mark=wrong]")
    assert "Go below zero." in wrong.text()
    assert wrong.visitor.post(path, {"step": "number", "answer": "−7"}).all("[data-mark=right]")


@pytest.mark.parametrize("junk", ["", "\0", "9" * 40, "-1", "é😀", "why/mats", "wall"])
def test_no_field_of_the_builder_causes_a_fault(visitor, copy, junk):
    plan = {"plan": copy.one("[name=plan]")["value"]}
    for name in ("plan", "undo", "drop", "edit", "later", "size", "trick", "joker", "gaps", "title", "minutes-wall"):
        assert visitor.post("/teach/build", plan | {name: junk}).status in (200, 400)
    assert visitor.post("/teach/build/screen", plan | {"screen": junk}).status in (200, 400)
    typed = plan | dict.fromkeys(("prompt", "right", "choice-1", "choice-2", "place", "minutes", "ask"), junk)
    for which in ("new=choice", "new=number", "new=words", "new=x", "step=wall", "step=x"):
        assert visitor.post(f"/teach/build/step?{which}", typed).status in (200, 400)


def test_a_link_opens_on_another_installation(make_app, copy):
    link = quiz(copy).press("Done", title="Year 8").one("#share-link")["value"]
    elsewhere = Visitor(make_app(TURNTWO_SECRET_KEY="another" * 8)).get(link)
    assert elsewhere.text("h1") == "Year 8"
    assert slugs(elsewhere.press("Copy and edit"))[-2:] == ["choice", "home"]


def test_text_stays_text(empty, monkeypatch):
    text = "<i>{0} {answer} %s</i> {{ 7 * 7 }}"
    plan = quiz(empty, prompt=text, title=text, **{"choice-3": text}).press("Done", title="Finish")
    for page in (plan, plan.press("Pupil handout"), plan.press("Projector only").press("Reveal"), plan.press("Edit")):
        assert text in page.text()
    assert text in plan.press("Edit").press(f"Edit {text}").text(".preview")
    monkeypatch.setattr("webapp.content.lessons._", lambda message: pytest.fail(f"looked up {message}"))
    with language.speaking("zz"):
        assert load(Plan("Finish", (), aim="Undo", own=True).dumps()).title == "Finish"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"prompt": " "}, "Write the question."),
        ({"right": "2"}, "Tick the choice that is right."),
        ({"choice-5": "Odd"}, "there twice"),
        ({"choice-1": "", "choice-5": ""}, "at least two"),
        ({"hint": "x" * 201}, "201 characters"),
        ({"minutes": "soon"}, "soon"),
    ],
)
def test_a_refused_step_keeps_what_was_typed(empty, typed, message):
    page = quiz(empty, why="Because", **typed)
    assert page.status == 400
    assert message in page.text(".error")
    assert (page.one("#choice-3")["value"], page.text("#why")) == ("Even", "Because")
    assert page.one("[name=right][checked]")["value"] == typed.get("right", "3")


@pytest.mark.parametrize("typed", [{"minutes-play": "500"}, {"size": "9"}, {"trick": "x"}, {"gaps": "1 2"}])
def test_a_refused_outline_keeps_what_was_typed(copy, typed):
    page = copy.press("Drop Predict", title="Mine", **typed)
    assert (page.status, page.one("#title")["value"], slugs(page)) == (400, "Mine", slugs(copy))
    assert page.all(".error")


def test_the_link_warns_and_then_refuses_as_it_fills(empty):
    noise, page, warned = random.Random(1), empty, 0
    while True:
        text = "".join(noise.choices(ascii_letters, k=400))
        before, page = page, write(page, "Words", text=text)
        if page.status == 400:
            break
        warned += bool(page.all("#nearly-full"))
    assert warned >= 2
    assert "won't fit" in page.text("#lesson-error")
    assert page.text("#text") == text
    assert len(slugs(before.press("Drop Read this"))) == len(slugs(before)) - 1
    assert 5000 < len(before.press("Done").one("#share-link")["value"]) <= 6000


def test_a_lesson_holds_thirty_steps(visitor):
    steps = [{"slug": f"s{each}", "own": {"kind": "words", "text": "Hello"}} for each in range(MAX_STEPS)]
    sealed = seal_text(msgspec.json.encode({"title": "Long", "steps": steps}).decode())
    assert "up to 30 steps" in visitor.get(f"/teach/build?plan={sealed}").press("Add a step").text(".warning")
    assert "up to 30" in visitor.post("/teach/build/screen", {"plan": sealed, "screen": "why/mats"}).text(".error")


@pytest.mark.parametrize(
    ("sealed", "message"),
    [
        (PINNED[:-20], "cut short"),
        ("é" * 6001, "up to 6,000"),
        (seal_text('{"version":2,"title":"x","steps":[]}'), "newer"),
        (seal_text('{"title":"x","steps":[{"slug":"a","own":{"kind":"choice","prompt":"?"}}]}'), "can't be read"),
        (seal_text('{"title":"x","steps":[],"rules":{"joker":-1}}'), "can't be read"),
        (seal_text('{"title":"x","steps":[]}'), "no steps"),
    ],
    ids=range(6),
)
def test_a_bad_link_is_refused(visitor, sealed, message):
    for page in (
        visitor.get("/teach/own", {"plan": sealed}),
        visitor.post("/class", {"lesson": "own", "plan": sealed}),
    ):
        assert page.status in (400, 413)
        assert page.status == 413 or message in page.text("#problem")


def test_version_1_stays_readable(visitor):
    plan = visitor.get("/teach/own", {"plan": PINNED}).text("article")
    for words in ("Pinned", "Ages 9–12", "About 14 minutes", "Look closely", "12 − 6 = 6", "“Even”. Pairs.", "“−7”"):
        assert words in plan
    assert load(EARLY_CLASS).minutes == 5
    assert load(EARLY_CLASS).plan.dumps().startswith('{"version":1,')
