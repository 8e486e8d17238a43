from concurrent.futures import ThreadPoolExecutor

import pytest

from webapp.classroom import gate


def test_changes_go_first_and_each_kind_in_the_order_it_came():
    door, passed = gate.Gate(1), []

    def enter(name):
        with door.entered(changing=name.startswith("change")):
            passed.append(name)

    with ThreadPoolExecutor(4) as pool, door.entered():
        for count, name in enumerate(["read 1", "change 1", "read 2", "change 2"], 1):
            waiter = pool.submit(enter, name)
            while len(door._changing) + len(door._reading) < count:
                assert not waiter.done()
    assert passed == ["change 1", "change 2", "read 1", "read 2"]


def test_one_who_gives_up_leaves_no_place_taken(monkeypatch):
    monkeypatch.setattr(gate, "STALL_SECONDS", 0.01)
    door, passed = gate.Gate(1), []
    with door.entered(), pytest.raises(gate.Fault), door.entered():
        passed.append("too soon")
    with door.entered():
        passed.append("after")
    assert passed == ["after"]
