import pytest

from tests.exercise.test_checker import PLAIN


def test_each_function_runs_on_the_packet_that_the_last_one_left(visitor):
    page = visitor.get("/exercise?cards=AH.3s.10H").press("Run")
    assert page.text("#session") == ">>> turn_top(packet, 2) ['3S', 'ah', '10H']"
    for function, typed, result in [
        ("cut", "1", "['ah', '10H', '3S']"),
        ("turn_selection", "(3, 1)", "['AH', '10H', '3s']"),
        ("turn_selection", "[]", "['AH', '10H', '3s']"),
        ("turn_selection", "", "['ah', '10h', '3S']"),
        ("is_valid_card", "qC", "False"),
        ("is_valid_card", "42", "(42) False"),
        ("is_valid_card", "‘10h’", "('10h') True"),
    ]:
        page = page.press(function).press("Run", argument=typed)
        assert page.text("#session").endswith(result)
    assert page.press("string_representation").press("Run").text("#session").endswith("'** ** 3S'")


@pytest.mark.parametrize(
    ("function", "typed"),
    [("cut", "11"), ("cut", ""), ("turn_selection", "[0]"), ("turn_selection", "2 2"), ("turn_selection", "2-5")],
)
def test_a_bad_argument_is_kept_and_explained(visitor, function, typed):
    page = visitor.get("/exercise").press(function).press("Run", argument=typed)
    assert (page.status, len(page.all("#argument-error")), page.one("[name=argument]")["value"]) == (400, 1, typed)


def test_your_own_packet(visitor):
    page = visitor.get("/exercise").press("Use these cards", own="['KS', '2d']")
    assert page.press("Run").text("#session").endswith("['2D', 'ks']")
    assert page.press("Use these cards", own="KS ks").all("details[open] #own-error")


def test_the_worked_example_ends_as_the_exercise_does(visitor):
    page = visitor.get("/exercise").press("The worked example")
    for _ in range(8):
        page = page.press("Next")
    assert page.text("#session") == (
        ">>> turn_selection(packet, [2, 4, 6, 8, 10]) ['kc', '4H', '10H', '3d', '8d', '5D', '7c', '3S', 'QS', 'ah'] "
        ">>> string_representation(packet) '** 4H 10H ** ** 5D ** 3S QS **'"
    )
    assert page.one("#next")["aria-disabled"] == "true"
    assert page.press("Download").headers["Content-Disposition"].startswith("attachment")
    own = visitor.get("/exercise/example?cards=ah.2h.3h&moves=r2").press("Next")
    assert "['2h', 'ah', '3h']" in own.text("#session")


def test_a_difference_is_drawn_and_explained(visitor):
    wrong = PLAIN.replace("['3S', 'ah', '10H']", "['ah', '3S', '10H']")
    page = visitor.get("/exercise").press("Check your solution").press("Check", pasted=wrong)
    assert page.text("#report h2") == "Line 3 is the first that differs"
    assert [(len(row.select("svg")), len(row.select("b"))) for row in page.all(".result")] == [(3, 2), (3, 0)]
    assert "without reversing" in page.text("#mistake")
    assert page.one("#pasted").text.strip() == wrong.strip()
    assert page.press("Check", pasted=PLAIN).text("#report h2").startswith("✓ 3 results")


@pytest.mark.parametrize(
    ("pasted", "message"),
    [("", "nothing to check"), ("<b>hi", "nothing to check"), (">>> cut(s, 1)\n[]", "Line 1"), ("x" * 12001, "12,000")],
    ids=range(4),
)
def test_a_paste_with_nothing_to_check_is_never_called_right(visitor, pasted, message):
    page = visitor.post("/exercise/check", {"pasted": pasted})
    assert message in page.text("#pasted-error")
    assert page.one("#pasted").text.strip() == pasted


def test_a_lecturer_chooses_a_set(visitor):
    page = visitor.get("/exercise").press("Tests for lecturers").press("Use this number", seed="7")
    assert page.press("Download").html == visitor.get("/exercise/tests.txt?seed=7").html
    assert page.press("Use this number", seed="x").all("#seed-error")
