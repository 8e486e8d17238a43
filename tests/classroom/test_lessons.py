import pytest

from webapp.content.lessons import lessons, read_plans


@pytest.mark.parametrize(("name", "minutes"), [("trick", 40), ("teaser", 25)])
def test_a_lesson_is_presented_from_end_to_end_and_has_a_plan(visitor, name, minutes):
    steps = lessons()[name].steps
    page = visitor.get(f"/teach/{name}").press("Present it")
    for step in steps:
        assert page.text("h1") == step.screen.title
        assert step.screen.notes.ask not in page.text()
        if step.screen.has_secret:
            assert not page.all("#working, #wall-count")
            page = page.press("Reveal")
            assert page.all("#working, #wall-count")
        page = page.press("Next")
    plan = visitor.get(f"/teach/{name}").text()
    assert f"About {minutes} minutes" in plan
    assert all(step.screen.notes.ask in plan and step.screen.notes.mistakes in plan for step in steps)


def test_the_teacher_makes_the_cuts_that_the_room_calls(visitor):
    page = visitor.get("/teach").press("Projector only").press("Turn top two").press("Cut 7").press("Finish")
    assert page.text("#status").endswith("5 of 10 face up.")


def test_the_wall_without_devices(visitor):
    assert visitor.get("/teach/trick/wall?show=1").text("#wall-count") == "30 of 30 show five face up."


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ('{ slug = "a", screen = "whyy/sieve" }', "no screen named"),
        ('{ slug = "a", screen = "why/mats", offers = ["zz"] }', "unknown field `offers`"),
        ('{ slug = "a", screen = "why/mats" }, { slug = "a", screen = "why/turn" }', "same slug"),
        ('{ slug = "a", screen = "teaser/totals" }, { slug = "b", screen = "teaser/card" }', "gives away"),
    ],
)
def test_a_faulty_lesson_is_refused_as_it_loads(steps, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_plans(f'[mine]\ntitle = "Mine"\nsteps = [{steps}]')


@pytest.mark.parametrize("name", lessons())
def test_a_handout_asks_every_question_and_answers_none(visitor, name):
    plan = visitor.get(f"/teach/{name}")
    assert "Ages" in plan.text("article")
    assert lessons()[name].plan.materials in plan.text("#materials")
    handout = plan.press("Pupil handout")
    assert handout.all("[data-mat]")
    assert handout.all(".record")
    for step in lessons()[name].steps:
        if question := step.screen.question:
            assert question.prompt in handout.text(f"[data-step={step.slug}]")
        assert not any(text in handout.text() for text in (question and question.working, step.screen.recap) if text)


def test_a_handout_follows_the_edits(visitor):
    edited = visitor.get("/teach/build?from=trick").press("Drop Predict", size="12")
    edited = edited.press("Add a step").press("Number").press("Add to the lesson", prompt="Six sevens?", right="42")
    handout = edited.press("Done").press("Pupil handout")
    assert len(handout.all("[data-mat]")) == 12
    assert "Take any twelve cards" in handout.text()
    assert "Six sevens?" in handout.text()
    assert "42" not in handout.text()
    assert not handout.all("[data-step=predict]")


def test_each_ready_lesson_can_be_chosen(visitor):
    for name, lesson in list(lessons().items())[1:]:
        page = visitor.get("/teach").press(lesson.title)
        assert page.press("Plan and handout").url == f"/teach/{name}"
        assert page.one("[name=lesson]")["value"] == name
