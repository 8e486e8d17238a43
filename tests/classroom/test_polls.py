"""The pace of polls, and what they cost, on a clock that the tests move."""

import time
from types import SimpleNamespace

import pytest

from tests.classroom.conftest import Class
from tests.visitor import HTMX
from webapp.classroom import watch
from webapp.web import polls


@pytest.fixture
def clock(monkeypatch):
    it = SimpleNamespace(now=time.time())
    it.time = it.monotonic = lambda: it.now
    for module in (polls, watch):
        monkeypatch.setattr(module, "time", it)
    return it


def poll(page):
    reply = page.visitor.get(page.one("#poll")["hx-get"], headers=HTMX)
    return reply.status, int(reply.headers["Poll-After"])


def test_the_pace_follows_the_number_of_pupils_up_and_down(clock):
    load = polls.Load()
    for pupils, pace in ((40, 200), (1000, 1000), (200, 500), (3000, 1000), (40, 200)):
        end = clock.now + 15
        while clock.now < end:
            clock.now += load.pace / 1000 / pupils
            load.count(load.pace)
        assert load.pace == pytest.approx(pace, abs=5)


def test_a_teachers_change_shows_at_once_and_pupils_moves_gather(clock, make_app):
    it = Class(make_app(), "trick")
    pupil = it.join()
    it.control(go="play")
    pages = [pupil.get(it.path), it.page("projector"), it.page("teach"), it.page("results")]
    pupil.post(it.path, {"step": "play", "move": "t2"})
    clock.now += 0.1
    assert [poll(page) for page in pages] == [(204, 200), (204, 70), (204, 200), (204, 200)]
    clock.now += 0.6
    assert [poll(page)[0] for page in pages] == [204, 200, 200, 200]
    pages = [pupil.get(it.path), it.page("projector")]
    it.control(go="wall")
    assert [poll(page) for page in pages] == [(200, 200), (200, 70)]
    it.control(ended=1)
    assert poll(pupil.get(it.path)) == (204, 1000)


def test_every_class_is_counted_in_one_query_and_another_workers_change_is_heard(clock):
    held, reads = {code: watch.Counters(1, 1, False) for code in "ABC"}, []
    shared = watch.Watch(lambda codes: reads.append(set(codes)) or {code: held[code] for code in held.keys() & codes})
    assert [bool(shared.counters(code)) for code in "ABCX"] == [True, True, True, False]
    held["B"] = watch.Counters(2, 2, False)
    clock.now += 0.06
    reads.clear()
    assert [shared.counters(code).version for code in "ABCABC"] == [1, 2, 1] * 2
    clock.now += 11
    shared.counters("A")
    assert reads == [set("ABC"), {"A"}]
