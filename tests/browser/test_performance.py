from playwright.sync_api import expect

from tests.browser.actions import PHONE

ROYAL = "/perform/royal?deal=1&moves=t4.c3"


def pull(person, selector, pixels):
    person.idle(1)
    box = person.page.locator(selector).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    person.page.mouse.move(x, y)
    person.page.mouse.down()
    person.page.mouse.move(x + pixels, y, steps=5)
    person.page.mouse.up()
    person.quiet()


def test_the_friend_spreads_the_cards_and_tears_the_envelope_by_hand(person):
    friend = person(ROYAL + "&at=4", size=PHONE)
    faces = friend.page.locator("#packet [data-face=up]:not(.behind)")
    pull(friend, "#packet", 20)
    expect(friend.find("Spread the cards")).to_be_visible()
    pull(friend, "#packet", 100)
    expect(faces).to_have_count(15)
    expect(friend.page.locator(".letter")).to_have_count(0)
    pull(friend, ".envelope", -100)
    expect(friend.page.locator(".letter")).to_contain_text("royal flush")
    expect(faces).to_have_count(5)
    friend.press("Send my run back")
    friend.press("Copy link")
    expect(friend.page.locator("#share [role=status]")).to_have_text("Copied.")


def test_a_double_tap_on_the_packet_does_not_open_the_envelope_too(person):
    friend = person(ROYAL + "&at=4", size=PHONE, has_touch=True)
    friend.press_twice(friend.page.locator(".spreading"))
    expect(friend.find("Open the prediction")).to_be_visible()
    friend.press(friend.page.locator(".envelope"))
    expect(friend.page.locator("#outcome")).to_have_attribute("data-true", "true")


def test_the_four_aces_are_folded_to_one_pile_on_one_phone_screen(person):
    friend = person("/perform/four-aces", size=PHONE, has_touch=True)
    friend.press("Begin")
    for name in ("left two columns", "top two rows", "right column", "bottom row"):
        assert friend.page.evaluate("document.querySelector('#controls').getBoundingClientRect().bottom") <= PHONE[1]
        friend.press(f"Fold the {name}")
    for name in ("Spread the cards", "Open the prediction"):
        friend.press(name)
    expect(friend.page.locator("#packet [data-face=up][aria-label^=Ace]:not(.behind)")).to_have_count(4)


def test_copy_link_copies_what_the_form_shows(person, make_line):
    sender = person("/perform", line=make_line(delay=0.7))
    page = sender.page
    page.check("[value=royal]")
    sender.quiet()
    expect(page.locator("#share-link")).to_have_count(0)
    sender.press("Make the link")
    page.check("[value=baby-hummer]")
    page.fill("#note", "Ready")
    sender.press("Copy link")
    expect(page.locator("#share [role=status]")).to_have_text("Copied.")
    page.fill("#note", "")
    page.keyboard.press("ControlOrMeta+v")
    assert page.input_value("#note").endswith("/perform/baby-hummer?note=Ready&v=1")
