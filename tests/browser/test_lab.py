"""The workbench in the hands of a person, on a slow line."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import faults

SLOW = 0.7
SIX = "/lab?cards=ah.2h.3h.4h.5h.6h&claim=up3"


def chosen(page):
    """The moves of the open act, as its menus show them."""
    return page.eval_on_selector_all("[name=step]", "(menus) => menus.map((menu) => menu.value).filter(Boolean)")


def shows(page, verdict):
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", verdict)


def test_a_changed_field_brings_its_own_verdict_and_the_old_trick_is_not_sent(person, make_line):
    maker = person(f"{SIX}&act=mix.t2.cut&act=do.even&open=act1", make_line(delay=SLOW))
    page = maker.page
    page.select_option("#step-0", "t3")
    maker.press("Perform this")
    shows(page, "fails")
    assert "/lab?" in page.url
    page.select_option("#step-0", "t4")
    shows(page, "holds")
    maker.type("What you say", "Go on", pace=0.05)
    maker.press("Perform this")
    page.wait_for_url("**/perform?sealed=*")
    page.goto("/lab?" + page.url.partition("?")[2])
    expect(page.locator("#open-act1")).to_contain_text("Turn top four · Cut anywhere")
    expect(page.locator("#open-act1 q")).to_have_text("Go on")


def test_a_removed_move_does_not_come_back(person, make_line):
    maker = person(f"{SIX}&act=mix.t3.t5.t2.cut&act=do.even&open=act1", make_line(delay=SLOW))
    page = maker.page
    maker.press("Remove Turn top three", wait=False)
    page.get_by_label("Remove Cut anywhere").click(force=True)  # Before the reply, so it doesn't count.
    maker.quiet()
    assert chosen(page) == ["t5", "t2", "cut"]
    page.select_option("#step-3", "t4")
    maker.press("Remove Turn top five")
    assert chosen(page) == ["t2", "cut", "t4"]
    assert "act=mix.t2.cut.t4&" in page.url
    shows(page, "holds")


@pytest.mark.parametrize(("delay", "gap"), [(0, 0.25), (SLOW, 0.8)])
def test_a_double_click_removes_one_move(person, make_line, delay, gap):
    maker = person(f"{SIX}&act=mix.t3.t2.cut&act=do.even&open=act1", make_line(delay=delay))
    maker.press_twice("Remove Turn top three", gap)
    assert chosen(maker.page) == ["t2", "cut"]
    maker.back()
    assert chosen(maker.page) == ["t3", "t2", "cut"]


def test_quick_ticks_all_count(person, make_line):
    maker = person(f"{SIX}&act=do.f&open=act1", make_line(delay=SLOW))
    for place in "246":
        maker.press(maker.page.locator(f"[name=places-0][value='{place}']"), wait=False)
    shows(maker.page, "holds")
    assert "act=do.f2-4-6&" in maker.page.url


def test_typed_cards_are_kept_when_the_size_changes_and_can_be_dragged(person, make_line):
    maker = person(f"{SIX}&act=do.even&open=notation", make_line(delay=0.3))
    page = maker.page
    maker.type("Cards, top first", "ks qd jc", pace=0.05)
    maker.press(page.locator("#open-cards"))
    page.select_option("#size", "5")
    page.locator("#pick-KS").drag_to(page.locator("#pick-JC"))
    maker.quiet()
    assert "cards=qd.jc.ks." in page.url
    assert page.locator(".stacking button").count() == 5
    assert faults(page) == []


@pytest.mark.parametrize("scripts", [True, False])
def test_inventing_a_trick_on_a_phone(person, scripts):
    maker = person("/lab?cards=ah.2h.3h.4h&act=do&claim=apart.AH", size=(375, 667), java_script_enabled=scripts)
    page = maker.page
    maker.press("Add an act")
    maker.press(page.locator("#add-fold"))
    expect(page.locator("#number")).to_be_in_viewport()
    expect(page.locator("#verdict")).to_be_in_viewport()
    for name in ("Find the set-up for me", "Use this set-up"):
        maker.press(name)
    shows(page, "holds")
    expect(page.locator("#open-act1")).to_be_in_viewport()
