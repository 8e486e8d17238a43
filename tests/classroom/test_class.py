import csv
import io
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import eventually
from tests.visitor import HTMX, Visitor
from webapp.content.lessons import lessons


def cards(page):
    return [card["aria-label"] for card in page.all("#packet svg")]


def test_the_fixed_addresses(school):
    teacher, pupil = Visitor(school), Visitor(school)
    opened = teacher.post("/class", follow=False)
    (path,) = re.fullmatch(r"(/class/\w{6})/teach", opened.headers["Location"]).groups()
    joined = pupil.post(path + "/join", follow=False)
    assert (opened.status, joined.status, joined.headers["Location"]) == (303, 303, path)
    assert [each["data-pupil"] for each in teacher.get(path + "/teach").all("[data-pupil]")] == [
        pupil.get(path).text("#name")
    ]


def test_thirty_different_packets_all_show_five(trick):
    pupils = [trick.join() for _ in range(30)]
    trick.control(go="play")
    for number, pupil in enumerate(pupils):
        page = pupil.get(trick.path).press("Turn top two").press(f"Cut {number % 9 + 1}")
        page.press("Turn top two").press("I've mixed enough")
    assert trick.page("teach").text("#head-count") == "30 in, 30 done"
    page = trick.control(go="wall")
    assert "five" not in pupils[0].get(trick.path).html + trick.page("projector").html
    page.press("Reveal")
    rows = [[card["aria-label"] for card in row.select("svg")] for row in trick.page("projector").all("[data-row]")]
    assert len(set(map(tuple, rows))) == 30
    assert {row.count("face down") for row in rows} == {5}
    assert cards(pupils[7].get(trick.path)) == rows[7]


def test_joining_by_a_code_as_typed(trick, school):
    typed = f" {trick.code[:3].lower()} – {trick.code[3:]} "
    assert Visitor(school).get("/join").press("Join", code=typed).url == trick.path
    assert Visitor(school).get(trick.path.lower() + ".").press("Take a seat").url == trick.path
    wrong = Visitor(school).get("/join").press("Join", code="CCC CCC")
    assert (wrong.status, wrong.one("#code")["value"]) == (404, "CCC CCC")


def test_joining_twice_keeps_one_seat_and_its_cards(trick, school):
    form = Visitor(school).get(trick.path)
    ticket = {"ticket": form.one("[name=ticket]")["value"]}
    first, second = (Visitor(school).post(trick.path + "/join", ticket) for _ in range(2))
    trick.control(go="play", locked=1)
    played = first.visitor.get(trick.path).press("Turn top two")
    again = second.visitor.post(trick.path + "/join")
    assert (again.text("#name"), cards(again)) == (played.text("#name"), cards(played))
    assert len(trick.page("teach").all("[data-pupil]")) == 1


def test_each_way_of_being_shut_out_has_its_message(trick, school):
    def refusal(path=trick.path):
        return Visitor(school).post(path + "/join").text("h1")

    with ThreadPoolExecutor(4) as pool:
        joins = pool.map(lambda _: Visitor(school).post(trick.path + "/join", follow=False).status, range(305))
        assert sorted(joins) == [303] * 300 + [409] * 5
    assert len({each["data-pupil"] for each in trick.page("teach").all("[data-pupil]")}) == 300
    assert refusal() == "This class is full"
    trick.control(locked=1)
    assert refusal() == "This class is locked"
    trick.page("teach").press("End the class")
    assert refusal() == "This class has ended"
    assert trick.page("teach").press("Delete the class").text(".warning") == "The class and its results are deleted."
    assert refusal() == refusal("/class/nonsense") == "No class has that code"


def test_the_number_of_classes_is_bounded(make_app):
    teacher = Visitor(make_app(TURNTWO_MAX_CLASSES="1"))
    assert [teacher.post("/class").status for _ in range(2)] == [200, 503]


def test_no_pupil_can_act_as_the_teacher(trick):
    pupil = trick.join()
    token = pupil.client.get_cookie("seat", path=trick.path).value
    pupil.client.set_cookie("teacher", token, path=trick.path)
    for name in ("teach", "projector", "preview", "results", "results.csv", "names", "key", f"key?key={token}"):
        assert pupil.get(f"{trick.path}/{name}").status == 403
    for name in ("teach", "projector", "results", "names", "delete", "key"):
        assert pupil.post(f"{trick.path}/{name}", {"go": "wall", "key": token}).status == 403
    assert "Step 1 " in trick.page("teach").text("#notes")


def test_a_pupil_moves_only_their_own_cards_and_only_by_the_rules(trick, school):
    one, other = trick.join(), trick.join()
    trick.control(go="play")
    one.post(trick.path, {"step": "play", "move": "t2", "seat": "2"})
    assert set(cards(other.get(trick.path))) == {"face down"}
    for move in ("even", "t3", "restart"):
        assert one.post(trick.path, {"step": "play", "move": move}).status == 409
    assert Visitor(school).post(trick.path, {"step": "play", "move": "t2"}).status == 403


def test_breaking_the_rules_uses_a_spare_packet(trick):
    pupil = trick.join()
    trick.control(go="break")
    page = pupil.get(trick.path).press("Turn card 1").press("Finish")
    assert "6 of 10 face up" in page.text("#status")
    trick.control(go="turn")
    assert pupil.get(trick.path).text(".counter") == "5 starred"


def test_a_private_link_hands_over_the_controls_and_stays_off_the_projector(trick, school):
    link = trick.page("key").one("#share-link")["value"]
    projector = trick.page("projector")
    assert link.partition("=")[2] not in projector.html + trick.page("teach").html
    assert not projector.all("a")
    assert "Usual mistake" not in projector.html
    assert Visitor(school).get(link + ".").press("Take the controls").press("Start the lesson").status == 200


@pytest.mark.parametrize("own_pace", [0, 1])
def test_no_answer_reaches_a_pupil_before_it_is_revealed(teaser, own_pace):
    pupil = teaser.join()
    teaser.control(own_pace=own_pace)
    for step in lessons()["teaser"].steps[1:]:
        if not own_pace:
            teaser.control(go=step.slug)
        page = pupil.get(teaser.path).press("Next") if own_pace else pupil.get(teaser.path)
        assert page.text("h1") == step.screen.title
        if question := step.screen.question:
            right, wrong = question.right[0], "AH" if step.slug == "card" else "7"
            told = [page.press("Send", answer=answer).text("#seat") for answer in (right, wrong)]
            assert told[0] == told[1]
        assert not re.search(r"\b(910|960|154|938|196|287)\b|Jack of Clubs\.|ruled out", page.text())
    teaser.control(own_pace=0, go="card", reveal="card")
    assert "It is the Jack of Clubs" in pupil.get(teaser.path).text("#working")
    teaser.control(hide="card")
    assert not pupil.get(teaser.path).all("#working")


def test_at_their_own_pace_pupils_pass_the_wall_without_revealing_it_to_the_room(trick):
    pupil = trick.join()
    trick.control(go="wall", own_pace=1)
    assert pupil.get(trick.path).press("Reveal").press("Next").text("h1") == "Try to break it"
    assert "five" not in trick.page("projector").html


def test_what_crosses_with_the_teacher_is_never_lost_silently(trick):
    pupil = trick.join()
    trick.control(go="predict")
    asked = pupil.get(trick.path)
    trick.control(go="play")
    playing = asked.press("5")
    assert "It depends 0" in trick.control(go="predict").text("#tally")
    assert "5 1" in trick.page("teach").text("#tally")
    assert "moved on just before your move" in playing.press("Turn top two").text("#refused")
    trick.control(go="turn")
    asked = pupil.get(trick.path)
    trick.control(reveal="turn")
    assert asked.press("2").text("#refused").endswith("wasn't saved. You answered: 2")
    trick.control(go="exit", paused=1)
    kept = pupil.get(trick.path).press("Send", answer="Twelve")
    assert (kept.one("textarea").text, "paused" in kept.text("#answer-error")) == ("Twelve", True)


def test_the_tally_reaches_the_projector_only_when_the_teacher_chooses(teaser):
    teaser.control(go="pack")
    for typed in (" 910 ", "910.0", "960"):
        teaser.join().get(teaser.path).press("Send", answer=typed)
    assert not teaser.page("projector").all("#tally")
    teaser.page("teach").press("Tally on the projector")
    assert teaser.page("projector").text("#tally") == "910 2 960 1"


def test_one_pupils_run_on_the_projector(trick):
    pupil = trick.join()
    trick.control(go="play")
    played = pupil.get(trick.path).press("Turn top two").press("Cut 3")
    page = trick.page("teach").press("Project their run")
    assert set(cards(trick.page("projector"))) == {"face down"}
    page.press("Next move").press("Last")
    assert cards(trick.page("projector")) == cards(played)


def test_removing_and_previewing(trick):
    pupil = trick.join()
    assert not trick.page("teach").press("Remove, with their answers").all("[data-pupil]")
    assert "removed you" in pupil.get(trick.path).text()
    assert trick.page("teach").press("Pupil's view").one("#seat").has_attr("disabled")


def test_a_poll_is_empty_until_something_it_watches_changes(trick):
    pupil = trick.join()
    own, teachers = (page.one("#poll")["hx-get"] for page in (pupil.get(trick.path), trick.page("teach")))
    trick.join()
    quiet = pupil.get(own, headers=HTMX)
    assert (quiet.status, "Set-Cookie" in quiet.headers) == (204, False)
    assert eventually(lambda: trick.teacher.get(teachers, headers=HTMX).status == 200)
    trick.control(go="play")
    assert pupil.get(own, headers=HTMX).text("h1") == "Everyone plays"


def test_pupils_words_stay_text_and_off_the_wall(trick):
    trick.control(go="exit", show_tally=1)
    answers = [
        "=1+1",
        "@SUM(A1)",
        "-2+3",
        "1/2",
        "007",
        "May 5",
        "12",
        'Twelve, "naturally" é',
        "<b>rude</b>",
    ]
    for answer in answers:
        trick.join().get(trick.path).press("Send", answer=f"\t{answer}\r\n")
    assert "280" in trick.join().get(trick.path).press("Send", answer="x" * 281).text("#answer-error")
    assert [each.text for each in trick.page("teach").all("bdi")] == answers
    assert "rude" not in trick.page("projector").html
    data = trick.page("results.csv").response.data
    assert data.startswith(b"\xef\xbb\xbfPupil,")
    cells = [row["Exit question"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]
    assert cells == [*(f"'{answer}" for answer in answers[:6]), *answers[6:8], "'<b>rude</b>", ""]


def test_a_class_is_deleted_thirty_days_after_its_last_use(trick, school, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 29 * 86400)
    trick.join()
    monkeypatch.setattr(time, "time", lambda: now + 58 * 86400)
    assert "30 days" in trick.page("teach").text()
    monkeypatch.setattr(time, "time", lambda: now + 89 * 86400)
    assert trick.page("teach").status == 404
    with school.extensions["store"].database.transaction() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM turntwo_pupils").scalar() == 0


def test_a_resent_press_counts_once(trick):
    pupil, press = trick.join(), HTMX | {"Press": "one"}
    trick.control(go="play")
    for visitor, path in ((pupil, trick.path), (trick.teacher, trick.path + "/teach")):
        pages = [visitor.post(path, {"step": "play", "move": "t2"}, headers=press) for _ in range(2)]
        assert [page.text("#status") for page in pages] == ["Move 1: Turn top two. 2 of 10 face up."] * 2


def test_a_teachers_late_move_stays_off_the_next_steps_cards(trick):
    watching = trick.control(show_code=0)
    trick.control(go="play")
    assert "moved on" in watching.press("Turn top two").text("#problem")
    assert set(cards(trick.page("projector"))) == {"face down"}


def test_a_second_finish_cannot_spoil_a_safe_move_and_starting_over_can_be_undone(trick):
    pupil = trick.join()
    trick.control(go="break")
    mixed = pupil.get(trick.path).press("Turn top four")
    finished, again = mixed.press("Finish"), mixed.press("Finish")
    assert (again.status, again.text("#status")) == (409, "Move 2: Turn even cards. 5 of 10 face up.")
    assert cards(finished.press("Start over").press("Undo")) == cards(finished)


@pytest.mark.parametrize("way", ["/join/{}", "/Join/{}", "/join?code={}", "/JOIN?code={}.", "/Class/{}"])
def test_a_code_in_the_address_leads_to_the_class(trick, school, way):
    assert Visitor(school).get(way.format(trick.code.lower())).press("Take a seat").url == trick.path


def test_a_classs_link_pasted_as_the_code(trick, school):
    assert Visitor(school).get("/Join").press("Join", code=f" http://school.test{trick.path}. ").text("#name")


def test_a_class_outlives_its_lesson(trick, monkeypatch):
    pupil = trick.join()
    monkeypatch.setattr("webapp.content.lessons._ready", dict)
    trick.control(go="play")
    assert pupil.get(trick.path).text("h1") == "Everyone plays"


def test_a_formula_cannot_hide_behind_a_semicolon(trick):
    trick.control(go="exit")
    trick.join().get(trick.path).press("Send", answer="half; so;=1+1")
    assert "half; so;'=1+1" in trick.page("results.csv").html
