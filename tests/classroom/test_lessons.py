import pytest

from webapp.classroom.lessons import lessons


@pytest.mark.parametrize(("name", "minutes"), [("trick", 40), ("teaser", 25)])
def test_a_lesson_is_presented_from_end_to_end_and_has_a_plan(visitor, name, minutes):
    steps = lessons()[name].steps
    page = visitor.get(f"/teach/{name}").press("Present it")
    for step in steps:
        assert page.text("h1") == step.screen.title
        assert step.ask not in page.text()
        if step.has_secret:
            assert not page.all("#working, #wall-count")
            page = page.press("Reveal")
            assert page.all("#working, #wall-count")
        page = page.press("Next")
    plan = visitor.get(f"/teach/{name}").text()
    assert f"About {minutes} minutes" in plan
    assert all(step.ask in plan and step.mistakes in plan for step in steps)


def test_the_teacher_makes_the_cuts_that_the_room_calls(visitor):
    page = visitor.get("/teach").press("Projector only").press("Turn top two").press("Cut 7").press("Finish")
    assert page.text("#status").endswith("5 of 10 face up.")


def test_the_wall_without_devices(visitor):
    assert visitor.get("/teach/trick/wall?show=1").text("#wall-count") == "30 of 30 show five face up."
