"""Your classes: one key for all of them, second devices, and classes from before there were keys."""

import subprocess
import sys
import time

import pytest

from tests.classroom.conftest import Class
from tests.servers import ROOT, clean_environ
from tests.visitor import Visitor
from webapp.classroom.room import Unavailable
from webapp.content.lessons import lessons


def listed(teacher):
    return {each["data-class"] for each in teacher.get("/teach").all("[data-class]")}


def link(teacher, path):
    return teacher.get(path).one("#share-link")["value"]


def test_thirty_classes_are_listed_and_cost_one_small_cookie(school):
    teacher, stranger = Visitor(school), Class(school, "trick")
    opened = [teacher.post("/class", follow=False) for _ in range(30)]
    (cookie,) = {each for page in opened for each in page.headers.getlist("Set-Cookie")}
    assert len(cookie.partition(";")[0]) == 40
    assert listed(teacher) == {page.headers["Location"].split("/")[2] for page in opened}
    assert len(listed(teacher)) == 30
    assert listed(stranger.teacher) == {stranger.code}


def test_a_line_of_the_list(make_app, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_799_100_000.0)
    it = Class(make_app(), "teaser", name="  <b>9B</b>\n maths ", mode="homework")
    monkeypatch.setattr(time, "time", lambda: 1_799_100_000.0 + 2 * 86400)
    it.join()
    assert it.teacher.get("/teach").text("[data-class]") == (
        f"<b>9B</b> maths · The missing card Homework · {it.code} · 4 Jan 2027 · 1 pupil · "
        "Deleted on 5 Feb 2027 unless used"
    )
    it.teacher.post(it.path + "/names", {"name": "9C"})
    assert it.teacher.get("/teach").text("[data-class] b") == "9C"
    it.page("teach").press("Delete the class")
    assert listed(it.teacher) == set()


@pytest.mark.parametrize(("fields", "cause"), [({"name": "x" * 61}, "keep to 60"), ({"mode": "exam"}, "live or home")])
def test_a_class_that_cannot_be_opened(school, fields, cause):
    page = Visitor(school).post("/class", fields)
    assert (page.status, cause in page.text("#problem")) == (400, True)


def test_a_teachers_own_code_leads_to_the_controls_and_takes_no_seat(trick):
    page = trick.teacher.get("/join").press("Join", code=trick.code.lower())
    assert (page.url, page.all("[data-pupil]")) == (trick.path + "/teach", [])


def test_one_classs_link_opens_no_other_and_can_be_passed_on(school):
    first = Class(school, "trick")
    second, colleague, third = Class(school, "trick", first.teacher), Class(school, "trick"), Visitor(school)
    given = link(first.teacher, first.path + "/key")
    assert colleague.teacher.get(given).press("Take the controls").url == first.path + "/teach"
    assert listed(colleague.teacher) == {first.code, colleague.code}
    assert listed(first.teacher) == {first.code, second.code}
    assert colleague.teacher.get(given.replace(first.code, second.code)).status == 403
    third.get(link(colleague.teacher, first.path + "/key")).press("Take the controls")
    assert listed(third) == {first.code}


def test_a_new_device_shares_every_class_from_then_on(school):
    first, phone = Class(school, "trick"), Visitor(school)
    given = link(first.teacher, "/classes/key")
    arrived = phone.get(given + ".")
    assert ("share one list" in arrived.text(), listed(phone)) == (True, set())
    arrived.press("Take the controls")
    codes = {first.code, Class(school, "trick", first.teacher).code, Class(school, "trick", phone).code}
    assert listed(phone) == listed(first.teacher) == codes
    phone.get("/classes/key").press("Forget my classes here")
    assert (listed(phone), phone.get(first.path + "/teach").status) == (set(), 403)
    assert phone.get(given[:-3]).status == phone.post("/classes/key", {"key": "0" * 32}).status == 403


def test_taking_over_every_class_gives_none_of_ones_own_away(school):
    giver, taker = Class(school, "trick"), Class(school, "trick")
    taker.teacher.get(link(giver.teacher, "/classes/key")).press("Take the controls")
    later = Class(school, "trick", taker.teacher)
    assert listed(taker.teacher) == {giver.code, taker.code, later.code}
    assert listed(giver.teacher) == {giver.code}
    assert Visitor(school).get(link(taker.teacher, giver.path + "/key")).press("Take the controls").status == 200


def test_a_class_with_a_cookie_of_its_own_joins_the_list_when_visited(trick, school):
    store, old = school.extensions["store"], "1" * 32
    code = store.open(lessons()["trick"].plan.dumps(), "en", old).code
    with store.database.transaction() as connection:
        connection.exec_driver_sql(f"DELETE FROM turntwo_keys WHERE code = '{code}'")
    for teacher, others in ((Visitor(school), set()), (trick.teacher, {trick.code})):
        teacher.client.set_cookie("teacher", old, path=f"/class/{code}")
        teacher.client.set_cookie("latest_class", code, path="/teach")
        assert teacher.get("/teach").press(f"Back to your class {code}").status == 200
        teacher.client.delete_cookie("teacher", path=f"/class/{code}")
        assert len(teacher.get("/teach").all("li[data-class], p[data-class]")) == len(others) + 1
        assert teacher.get(f"/class/{code}/teach").status == 200
    assert Visitor(school).get(f"/class/{code}/key?key={old}").press("Take the controls").status == 200


def test_the_lessons_are_still_there_when_the_list_is_not(trick, school, monkeypatch):
    def fail(_held):
        raise Unavailable("It is down.")

    monkeypatch.setattr(school.extensions["store"], "taught", fail)
    page = trick.teacher.get("/teach")
    assert (page.status, page.text(".warning")) == (200, "Your classes can't be listed just now. It is down.")


def test_someone_with_no_classes_loads_no_database_code(tmp_path):
    visit = (
        "import sys; from webapp.web.app import create_app;"
        "print(create_app().test_client().get('/teach').status_code, 'sqlalchemy' in sys.modules)"
    )
    environ = clean_environ(TURNTWO_DATA=str(tmp_path))
    assert subprocess.check_output([sys.executable, "-c", visit], cwd=ROOT, env=environ).split() == [b"200", b"False"]
