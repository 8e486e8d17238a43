"""Second presses, lost replies and other people's pages, at a person's speed."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE


def seated(person, room, step, line=None):
    room.go(step)
    pupil = person(room.path, line, size=PHONE, has_touch=True)
    pupil.press("Take a seat")
    return pupil


@pytest.mark.parametrize(("gap", "delay"), [(0.1, 0), (0.6, 0), (0.8, 0.4), (0.8, 1.2)])
def test_a_second_tap_on_finish_leaves_the_ending(person, make_line, gap, delay):
    visitor = person("/", make_line(delay=delay))
    visitor.press("Mix for me")
    visitor.press_twice("Finish", gap)
    expect(visitor.page.locator("#prediction")).to_contain_text("5 of 10 ✓")


def test_f_twice_finishes_once_and_t_twice_turns_twice(person, make_line):
    visitor = person("/", make_line(delay=0.4))
    visitor.press("Mix for me")
    visitor.key("t", again_after=0.1)
    visitor.key("f", again_after=0.1)
    expect(visitor.page.locator("#status")).to_contain_text("Move 9: Turn even cards. 5 of 10")


@pytest.mark.parametrize("gap", [0.15, 0.7])
def test_a_double_click_on_next_gives_nothing_away(person, gap):
    reader = person("/teaser/sieve?show=1")
    reader.press_twice("Next", gap)
    expect(reader.page.locator("h1")).to_have_text("Find the card")
    expect(reader.page.locator("#working, #hint, .error")).to_have_count(0)


def test_a_second_tap_does_not_reach_the_next_page(person, live_class):
    room = live_class("trick")
    room.go("play")
    pupil = person(room.path, size=PHONE, has_touch=True)
    pupil.press_twice("Take a seat", 0.6)
    expect(pupil.page.locator("#status")).to_have_text("0 of 10 face up.")
    assert len(room.results().splitlines()) == 2


@pytest.mark.parametrize("resend", [False, True])
def test_a_move_whose_reply_is_lost_shows_once(person, live_class, line, resend):
    pupil = seated(person, live_class("trick"), "play", line)
    line.drop_next_reply(resend=resend)
    pupil.press("Turn top two")
    expect(pupil.page.locator("#status")).to_contain_text("Move 1: Turn top two.")
    expect(pupil.page.locator("[data-notice=unanswered]")).to_have_count(0)


@pytest.mark.parametrize("status", [200, 429, 502])
def test_a_proxys_page_never_replaces_the_cards(person, line, status):
    visitor = person("/", line)
    line.answer_next_press(status)
    visitor.press("Turn top two")
    expect(visitor.page.locator("[data-notice=recovered]")).to_be_visible()
    expect(visitor.page.locator("#status")).to_have_text("0 of 10 face up.")


def test_a_class_deleted_on_another_device_says_so_once(person, live_class):
    room = live_class("trick")
    seated(person, room, "play")
    teacher = person(room.private_link())
    teacher.press("Take the controls")
    room.client.post(room.path + "/delete")
    expect(teacher.page.locator("h1")).to_have_text("No class has that code")
    teacher.idle(1.2)
    expect(teacher.page.locator("#notice")).to_be_empty()


def test_a_draft_waits_through_polls_a_reload_and_a_pause(person, live_class):
    room = live_class("teaser")
    pupil = seated(person, room, "card")
    box = pupil.page.locator("#app [name=answer]:not(button)")
    pupil.type(box, "jack of", pace=0.3)
    pupil.reload()
    expect(box).to_have_value("jack of")
    room.control(paused=1)
    expect(pupil.page.locator("#news")).to_contain_text("Paused")
    pupil.type(box, "jack of clubs")
    pupil.press("Send")
    room.control(paused=0)
    expect(pupil.page.locator("#news")).not_to_contain_text("Paused")
    expect(box).to_have_value("jack of clubs")
    pupil.press("Send")
    expect(pupil.page.locator("[data-saved]")).to_be_visible()
    room.go("totals")
    expect(pupil.page.locator("h1")).to_have_text("Work out the totals")
    expect(pupil.page.locator("#unsent form")).to_have_count(0)
    assert "Jack of Clubs" in room.results()


def test_an_answer_whose_reply_is_lost_is_never_called_unsent(person, live_class, line):
    room = live_class("teaser")
    pupil = seated(person, room, "pack", line)
    pupil.type("What do all 52 cards score together?", "910")
    line.drop_next_reply()
    pupil.press("Send")
    room.go("swap")
    expect(pupil.page.locator("h1")).to_have_text("Make the swap")
    expect(pupil.page.locator("#unsent form")).to_have_count(0)


def test_a_long_answer_is_counted_kept_below_the_next_step_and_can_be_discarded(person, live_class):
    room = live_class("trick")
    pupil = seated(person, room, "exit")
    expect(pupil.page.get_by_text("Up to 280 characters")).to_be_visible()
    pupil.type(pupil.page.locator("textarea"), "because " * 37, pace=0.002)
    expect(pupil.page.locator("[data-counts]")).to_have_text("295 / 280")
    pupil.press("Send")
    room.go("home")
    expect(pupil.page.locator("#unsent textarea")).to_have_value("because " * 37)
    expect(pupil.page.locator("h1")).to_be_in_viewport()
    pupil.press("Discard")
    pupil.reload()
    expect(pupil.page.locator("#unsent form")).to_have_count(0)


def test_a_pupil_who_has_scrolled_down_sees_the_pause_the_verdict_and_the_next_question(person, live_class):
    room = live_class("teaser")
    pupil = seated(person, room, "scoring")
    for change, news in [
        ({"paused": 1}, "#news p"),
        ({"paused": 0, "reveal": "scoring"}, "#working"),
        ({"go": "sieve"}, "#heading:has-text('Sieve')"),
    ]:
        pupil.page.mouse.wheel(0, 2000)
        pupil.idle(0.3)
        room.control(**change)
        expect(pupil.page.locator(news)).to_be_in_viewport()


def test_with_cookies_and_storage_blocked_the_page_says_why(person):
    def blocked(context):
        context.add_init_script("Object.defineProperty(window, 'sessionStorage', { get() { throw new Error(); } })")

    visitor = person("/", prepare=blocked)
    visitor.page.context.clear_cookies()
    visitor.press("Turn top two")
    expect(visitor.page.locator("#notice")).to_contain_text("This needs cookies")


def test_presses_still_count_after_a_slider_has_been_dragged_on_a_slow_line(person, make_line):
    visitor = person("/replay?cards=ah.3s.kc.4h&moves=t2.c1.t2.c3.t2.c2&step=0", make_line(delay=0.4))
    for step in "1234":
        visitor.page.evaluate(
            "(step) => Object.assign(document.getElementById('step'), { value: step })"
            ".dispatchEvent(new Event('input', { bubbles: true }))",
            step,
        )
    visitor.quiet()
    visitor.press(visitor.page.locator("#continue"))
    expect(visitor.page.locator("#table #status")).to_contain_text("Move 4:")
