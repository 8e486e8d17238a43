"""What pupils and the room see: homework, names, verdicts, the end of a class, and the room's own counts."""

import pytest

from tests.visitor import Visitor
from webapp.content.lessons import lessons


@pytest.fixture(scope="module")
def site(make_app):
    return make_app()


def opened(site, lesson, **fields):
    teacher = Visitor(site)
    path = teacher.post("/class", {"lesson": lesson, **fields}).url.removesuffix("/teach")
    return teacher, path, Visitor(site).post(path + "/join")


def mark(page):
    return [each["data-mark"] for each in page.all("[data-mark]")]


def send(page, step, answer):
    return page.visitor.post(page.url, {"step": step.slug, "answer": answer})


def wrong_answer(question):
    if question.control == "buttons":
        return next(each for each in question.choices if each not in question.right)
    return {"verdicts": "t3-safe.t4-safe.f1-safe", "digits": "1", "line": "AH"}[question.control]


@pytest.mark.parametrize("name", ["trick", "teaser", "baby", "invariants"])
def test_every_step_of_homework_works_alone(site, name):
    _, _, page = opened(site, name, mode="homework")
    for step in lessons()[name].steps:
        question = step.screen.question
        assert page.text("h1") == step.screen.title
        assert not any(words in page.text() for words in ("Watch the board", "Wait for it", "neighbour"))
        assert not step.screen.recap or step.screen.recap in page.text()
        if step.screen.is_wall:
            page = page.press("Reveal")
            assert page.text("#wall-count").startswith("8 of 8")
        elif question and question.right:
            assert (mark(page), page.control("Show me")) == ([], None)
            page = send(page, step, wrong_answer(question))
            assert (mark(page), page.all("#working")) == (["wrong"], [])
            assert question.hint in page.text("#feedback")
            page = send(page, step, question.right[0])
            assert (mark(page), page.text(".asked")) == (["right"], question.prompt)
        elif question:
            page = send(page, step, next(iter(getattr(question, "choices", ["Because."]))))
        page = page.press("Next") if page.control("Next") else page
    assert page.text("#progress").startswith("All done")


def test_the_last_step_leads_back_to_what_was_left_out(site):
    _, path, page = opened(site, "teaser", mode="homework")
    page = page.visitor.post(path, {"go": "home"})
    assert page.text("#progress") == "Questions answered: 0 of 7."
    page = page.press("Go to step 2").press("Send", answer="1").press("Show me")
    assert (mark(page), "12 ×" in page.text("#working")) == (["wrong"], True)


def test_a_pupil_goes_on_from_another_device(site):
    teacher, path, page = opened(site, "trick", mode="homework")
    page = page.press("Next").press("Next").press("Turn top two")
    away = page.press("Go on later, or on another device")
    code, link = away.text("#seat-code"), away.one("#share-link")["value"]
    teacher.post(path + "/teach", {"locked": 1})
    typed = Visitor(site).get("/join").press("Join", code=code.lower())
    followed = Visitor(site).get(link).press(f"Go on as {page.text('#name')}")
    assert typed.text("main") == followed.text("main") == page.text("main")
    stranger = Visitor(site).get("/join").press("Join", code=code[:7] + "CCCC CCCC CCCC")
    assert (stranger.status, stranger.text("#code-error")[:7]) == (404, "No seat")
    assert Visitor(site).get(path + "/elsewhere").status == 403


def test_own_pace_stalls_nowhere_and_marks_nothing(site):
    teacher, path, page = opened(site, "trick")
    teacher.post(path + "/teach", {"own_pace": 1})
    page = page.visitor.get(path).press("Turn top two").press("Finish")
    for step in lessons()["trick"].steps[1:]:
        page = page.press("Next")
        assert page.text("h1") == step.screen.title
        if (question := step.screen.question) and question.right:
            for answer in (wrong_answer(question), question.right[0]):
                assert not send(page, step, answer).all("[data-mark], #working, #show-me, .counter")


def test_verdicts_are_tallied_move_by_move_and_marked_at_the_reveal(site):
    teacher, path, page = opened(site, "trick")
    teacher.post(path + "/teach", {"go": "break", "show_tally": 1})
    page = page.visitor.get(path).press("Turn top three")
    for part in ("t3-spoils", "t4-spoils", "f1-spoils"):
        page = page.activate(page.one(f"[value={part}]"))
    assert (len(page.all(".chosen")), mark(page)) == (3, [])
    assert "Turn top four: Safe 0 Turn top four: Spoils it 1" in teacher.get(path + "/projector").text("#tally")
    teacher.post(path + "/teach", {"reveal": "break"})
    page = page.visitor.get(path)
    assert (mark(page), page.text(".asked")) == (["wrong"], "Which of the new moves spoil the ending?")
    assert page.text("#working").startswith("✗ 2 of 3 are right. Always safe: “Turn top four”.")


def test_a_first_name_reaches_no_pupil_and_no_projector(site):
    teacher, path, page = opened(site, "trick")
    teacher.post(path + "/teach", {"ask_names": 1, "go": "wall"})
    asked = page.visitor.get(path)
    assert asked.press("Send", first=" ").text("#first-error") == "Type your first name."
    assert asked.press("Send", first="x" * 31).one("#first")["value"] == "x" * 31
    named = asked.press("Send", first="Zebedee")
    assert named.text("h1") == "The wall"
    assert "Zebedee" not in named.html + teacher.get(path + "/projector").html
    assert Visitor(site).post(path + "/join").text("h1") == "What is your first name?"


def test_your_own_code_leads_to_your_controls(site):
    teacher, path, _ = opened(site, "trick")
    assert teacher.get("/join").press("Join", code=path[-6:]).url == teacher.get(f"/join/{path[-6:]}").url
    assert teacher.get(path).press("Open your controls").url == teacher.get(f"/join/{path[-6:]}").url == path + "/teach"


def test_the_take_home_link_outlasts_the_class(site):
    teacher, path, page = opened(site, "baby")
    assert teacher.post(path + "/teach", {"locked": 1}).text("#showing h1") == "This class is locked"
    teacher.post(path + "/teach", {"ended": 1})
    returning = [each.get("/join").press("Join", code=path[-6:]) for each in (page.visitor, Visitor(site))]
    for each in (*returning, page.visitor.get(path), Visitor(site).get(path), teacher.get(path + "/projector")):
        assert each.one(".link a")["href"] == "/perform?trick=baby-hummer"
        assert "Only this computer" in each.text(".link")


def test_the_wall_takes_the_rooms_own_counts(site):
    asking = Visitor(site).get("/teach/trick/wall").press("Use our own counts")
    assert asking.press("Show our wall").text(".error") == "Type at least one count."
    refused = asking.press("Show our wall", up5="27", up4="lots")
    assert (refused.status, refused.one("#up5")["value"], len(refused.all("#up4-error"))) == (400, "27", 1)
    shown = asking.press("Show our wall", up5=" 27", up4="1", up6="0")
    assert shown.text("#wall-count") == "27 of 28 show five face up."
    assert [each.text for each in shown.all(".room-counts li")] == ["4", *"5" * 27]
    assert shown.press("Change the counts").one("#up5")["value"] == "27"
    baby = Visitor(site).get("/teach/baby/wall").press("Use our own counts").press("Show our wall", worked="9")
    assert baby.text("#wall-count") == "It worked for 9 of 9."


@pytest.mark.parametrize(("name", "minutes"), [("baby", 20), ("invariants", 50)])
def test_the_lessons_take_the_time_that_they_promise(name, minutes):
    assert lessons()[name].minutes == minutes
    assert all(lesson.plan.ages and lesson.plan.materials for lesson in lessons().values())
