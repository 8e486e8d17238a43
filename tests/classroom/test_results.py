"""Who understood: the grid, what it finds, and pupils' real names."""

import csv
import io

from tests.classroom.conftest import Class
from webapp.content.lessons import lessons


def answering(it, *answers):
    pupil = it.join()
    for step, answer in answers:
        assert pupil.post(it.path, {"step": step, "answer": answer}).status == 200
    return pupil


def marks(page):
    return [[cell["data-mark"] for cell in row.select("[data-mark]")] for row in page.all("[data-pupil]")]


def rows(it):
    return list(csv.DictReader(io.StringIO(it.page("results.csv").response.data.decode("utf-8-sig"))))


def label(it, *labels):
    page = it.page("names")
    return page.press("Save", **dict(zip([box["name"] for box in page.all(".labels input")], labels, strict=False)))


def test_the_grid_marks_each_question_and_is_what_an_ended_class_shows(teaser):
    for answers in ([("pack", "910"), ("card", "JC")], [("pack", "960")], [("pack", "960")], [("pack", "1")], []):
        answering(teaser, *answers)
    page = teaser.page("teach").press("Who understood")
    assert [(row[1], row[5], len(row)) for row in marks(page)] == [
        ("right", "right", 7),
        *[("wrong", "none", 7)] * 3,
        ("none", "none", 7),
    ]
    assert page.text("#found-pack").endswith(
        "25% Right: 1 of the 4 who answered. The answer: 910 Commonest mistakes ✗ 960 2 ✗ 1 1"
    )
    ended = teaser.control(ended=1)
    assert marks(ended) == marks(page)
    assert ended.press("Reopen the class").one("#showing")


def test_polls_and_written_answers_are_shown_and_not_marked(trick):
    answering(trick, ("predict", "5"), ("exit", "<b>Twelve</b>"))
    answering(trick, ("exit", "Half"))
    page = trick.page("results")
    assert [each.text for each in page.all("#found-exit bdi")] == ["<b>Twelve</b>", "Half"]
    assert "5 1" in page.text("#found-predict")
    assert {mark for row in marks(page) for mark in row} == {"none"}


def test_verdicts_are_marked_once_whole_and_their_mistakes_counted_move_by_move(trick):
    question = lessons()["trick"].step("break").screen.question
    move, *_ = question.moves
    right, *rest = question.right[0].split(".")
    (wrong,) = question.options(move).keys() - {right}
    for parts in ([right, *rest], [wrong, *rest], [right]):
        answering(trick, ("break", ".".join(parts)))
    page = trick.page("results")
    assert [row[0] for row in marks(page)] == ["right", "wrong", "none"]
    assert "1 of the 2 who answered" in page.text("#found-break")
    assert page.text("#found-break .tallies") == f"✗ {question.show(wrong)} 1"


def test_homework_shows_the_first_try_and_the_last_and_has_no_pacing(school):
    homework = Class(school, "teaser", mode="homework")
    assert homework.page("teach").one("#invite[open] #share-link")["value"].endswith(homework.path)
    answering(homework, ("pack", "960"), ("pack", "900"), ("pack", "910"))
    page = homework.page("teach")
    cell = page.one("[data-first]")
    assert (cell["data-first"], cell["data-mark"], cell.text) == ("wrong", "right", "✗ 960 → ✓")
    assert "1 of the 1 who answered. At the first try: 0. The answer: 910 Commonest mistakes ✗ 960 1" in page.text(
        "#found-pack"
    )
    for each in (page, homework.page("projector")):
        assert not each.all("[name=go], [name=reveal], [name=paused], [name=own_pace], [name=show_code]")
    assert [cell for cell in rows(homework)[0].values() if cell.startswith("9")] == ["910", "960"]


def test_labels_reach_only_the_teacher_and_one_switch_hides_them(trick):
    _, other = answering(trick, ("exit", "Twelve")), trick.join()
    assert "Quill <1>" in label(trick, " Quill  <1> ", "=Row 2").text("#pupils")
    assert [row["Name"] for row in rows(trick)] == ["Quill <1>", "'=Row 2"]
    seat = trick.page("teach").one("[name=unseat]")["value"]
    for fields in ({"show_code": 1}, {"go": "wall"}, {"reveal": "wall"}, {"spotlight": seat}, {"go": "exit"}):
        trick.control(**fields)
        assert "Quill" not in trick.page("projector").html + other.get(trick.path).html + trick.page("preview").html
    hidden = trick.page("results").press("Hide names")
    assert "Quill" not in hidden.html + trick.page("teach").html + trick.page("names").html
    trick.page("names").press("Save")
    assert "Quill" in trick.page("teach").press("Hide names").html


def test_saving_labels_leaves_alone_those_set_meanwhile_and_a_refusal_loses_none(trick):
    trick.join(), trick.join()
    earlier = trick.page("names")
    first, second = (box["name"] for box in earlier.all(".labels input"))
    label(trick, "Front")
    refused = earlier.activate(earlier.control("Save"), name="9B", **{second: "x" * 31})
    assert (refused.status, refused.one("#name")["value"], refused.one(f"#{first}")["value"]) == (400, "9B", "")
    refused.press("Save", **{second: "Back"})
    assert [row["Name"] for row in rows(trick)] == ["Front", "Back"]
    label(trick, "", "")
    assert "Name" not in rows(trick)[0]


def test_first_names_are_asked_for_only_when_the_teacher_says(trick, school):
    assert not trick.page("names").one("[name=ask_names]").has_attr("checked")
    trick.page("names").press("Save", ask_names="1")
    for it in (trick, Class(school, "trick", ask_names=1)):
        assert it.page("names").one("[name=ask_names]").has_attr("checked")


def test_the_tally_has_a_row_for_the_right_answer_once_it_is_out(teaser):
    teaser.control(go="pack", show_tally=1)
    for answer in [*range(1, 8), *range(1, 8), 910]:
        answering(teaser, ("pack", answer))
    assert teaser.page("projector").text("#tally") == "1 2 2 2 3 2 4 2 5 2 Others 5"
    assert teaser.page("projector").press("Reveal").text("#tally") == "1 2 2 2 3 2 4 2 ✓ 910 1 Others 6"
