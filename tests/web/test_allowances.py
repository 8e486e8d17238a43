"""What one visitor may use up. The addresses here are only headers given to an app in this process."""

import itertools
import time

import pytest

from tests.visitor import Visitor
from webapp.web import allowances
from webapp.web.allowances import CLASSES_A_DAY


def at(app, address, forwarded=None):
    visitor = Visitor(app)
    visitor.client.environ_base["REMOTE_ADDR"] = address
    if forwarded:
        visitor.client.environ_base["HTTP_X_FORWARDED_FOR"] = forwarded
    return visitor


def opens(visitor):
    return visitor.post("/class", follow=False).status


def test_a_loop_cannot_use_up_the_classes_or_end_one(make_app):
    app = make_app(TURNTWO_MAX_CLASSES="20")
    teacher = at(app, "192.0.2.1")
    controls = teacher.post("/class").url
    assert [opens(at(app, "192.0.2.1")) for _ in range(12)] == [303] * 9 + [429] * 3
    assert (teacher.get(controls).status, opens(at(app, "192.0.2.2"))) == (200, 303)


def test_a_hundred_teachers_open_five_classes_each_in_a_day(make_app):
    school = at(make_app(), "192.0.2.1")
    assert [opens(school) for _ in range(CLASSES_A_DAY + 1)] == [303] * 500 + [429]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (("192.0.2.1", "198.51.100.1"), ("192.0.2.1", "198.51.100.2"), True),
        (("127.0.0.1", "198.51.100.1"), ("127.0.0.1", "198.51.100.2"), False),
        (("127.0.0.1", "203.0.113.1, 198.51.100.1"), ("127.0.0.1", "nonsense, 198.51.100.1"), True),
        (("::ffff:127.0.0.1", "198.51.100.1"), ("::ffff:127.0.0.1", "198.51.100.2"), False),
        (("2001:db8::1",), ("2001:db8:0:7::2",), True),
    ],
)
def test_only_a_named_proxy_is_believed(make_app, first, second, same):
    app = make_app(TURNTWO_MAX_CLASSES="3", TURNTWO_PROXY="127.0.0.1")
    assert (opens(at(app, *first)), opens(at(app, *second))) == (303, 429 if same else 303)


@pytest.fixture
def waits(monkeypatch):
    """Every request seems to take 0.3 s of the processor. Waits are noted here, and pass at once."""
    waited, spent, began = [], itertools.count(step=0.3), time.time()
    monkeypatch.setattr(time, "thread_time", lambda: next(spent))
    monkeypatch.setattr(time, "time", lambda: began + sum(waited))
    monkeypatch.setattr(time, "sleep", lambda seconds: waited.append(seconds + 0.001))
    return waited


def test_dear_requests_give_way_to_a_live_class_and_only_their_sender_waits(make_app, waits):
    app = make_app()
    nuisance = at(app, "192.0.2.1")
    assert ([nuisance.get("/lab").status for _ in range(3)], waits) == ([200] * 3, [])
    path = at(app, "192.0.2.2").post("/class").url.removesuffix("/teach")
    assert [nuisance.get("/lab").status for _ in range(3)] == [200] * 3
    assert sum(waits) == pytest.approx(2, abs=0.1)
    assert nuisance.post(path + "/join").status == at(app, "192.0.2.3").get("/lab").status == 200
    assert sum(waits) == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize("limit", ["WAITING_ROOM", "PATIENCE"])
def test_a_dear_request_that_cannot_wait_is_refused(make_app, waits, monkeypatch, limit):
    monkeypatch.setattr(allowances, limit, 0)
    nuisance = at(make_app(), "192.0.2.1")
    nuisance.post("/class")
    assert ([nuisance.get("/lab").status for _ in range(2)], waits) == ([200, 429], [])


def test_a_thousand_pupils_follow_the_take_home_link(make_app):
    school = at(make_app(), "192.0.2.1")
    path = school.post("/class").url
    for _ in range(10):
        school.get(path)
        assert {school.client.get("/teaser/new?level=1", follow_redirects=True).status_code for _ in range(100)} == {
            200
        }
