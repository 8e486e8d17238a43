"""The bad line itself, since a line that is secretly good would let every walk pass."""

import httpx
import pytest

from tests.browser.line import FOREIGN

POST = "fetch('/table/move', {method: 'POST', body: new URLSearchParams('move=t2')}).then((r) => r.status, () => 0)"


@pytest.mark.parametrize(("resend", "status", "arrivals"), [(False, 0, 1), (True, 200, 2)])
def test_a_dropped_reply_with_and_without_the_browsers_second_try(line, person, resend, status, arrivals):
    page = person("/", line).page
    line.drop_next_reply(resend)
    assert page.evaluate(POST) == status
    assert sum(each.accepted and each.carries("t2") for each in line.record) == arrivals


def test_a_foreign_page_answers_one_press_and_no_poll(line):
    line.answer_next_press(429)
    replies = [httpx.get(line.url + path) for path in ("/?seen=1", "/", "/")]
    assert [(each.status_code, FOREIGN in each.text) for each in replies] == [(200, False), (429, True), (200, False)]
    assert [each.status for each in line.presses] == [None, 200]


def test_nothing_crosses_a_line_that_is_offline(line):
    line.offline = True
    with pytest.raises(httpx.TransportError):
        httpx.get(line.url)
    assert [(each.fate, each.status) for each in line.record] == [("offline", None)]
