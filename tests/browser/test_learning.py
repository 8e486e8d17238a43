"""The exercise, "Why it works" and the worksheet, at a person's pace."""

import re

from playwright.sync_api import expect

from tests.browser.actions import PHONE, faults
from tests.exercise.test_checker import PLAIN

SMALL = (375, 667)


def test_a_guess_is_played_in_view_and_back_keeps_it(person):
    reader = person("/why/odd-cut", size=SMALL)
    page = reader.page
    reader.press("Cut 7")
    reader.press("10")
    expect(page.locator("#note")).to_contain_text("Kept: 0. Lost: 5.")
    for part in ("#packet", "#working", "#next"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator("#packet .star")).to_have_count(5)
    order = page.locator("#packet").get_attribute("data-order")
    reader.press("Next")
    reader.press("Back")
    expect(page.locator("#packet")).to_have_attribute("data-order", order)
    expect(page.locator("#working")).to_contain_text("Yes.")


def test_print_and_the_key_follow_the_form(person, make_line):
    teacher = person("/teaser/worksheet", line=make_line(delay=0.2))
    page = teacher.page
    page.evaluate("window.print = () => { window.printed = document.querySelectorAll('.puzzle').length; }; 0")
    teacher.type("Puzzles, up to 40", "12")
    page.locator("#print").click()
    page.wait_for_function("() => window.printed")
    assert page.evaluate("window.printed") == 12
    teacher.press("Gentle", wait=False)
    page.locator("#key").click()
    expect(page.locator("h1")).to_have_text("Answer key")
    expect(page.locator(".paper small")).to_have_text(re.compile(r"Gentle sheet 112\d{7}"))
    expect(page.locator(".puzzle")).to_have_count(12)


def test_a_long_paste_arrives_and_its_report_comes_into_view(person):
    student = person("/exercise/check", size=PHONE)
    page = student.page
    page.locator("#pasted").fill(PLAIN * 45 + PLAIN.replace("'3S', 'ah'", "'ah', '3S'"))
    student.press("Check")
    expect(page.locator("#mistake")).to_have_attribute("data-mistake", "not-reversed")
    expect(page.locator("#report h2")).to_be_in_viewport()
    assert faults(page) == []


def test_the_download_follows_the_set_number(person):
    lecturer = person("/exercise/tests")
    lecturer.type("Set number", "77")
    with lecturer.page.expect_download() as download:
        lecturer.page.locator("#download").click()
    assert "set 77." in download.value.path().read_text(encoding="utf-8")
