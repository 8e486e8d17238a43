from axe_playwright_python.sync_playwright import Axe

PHONE = (320, 568)

# Links inside a sentence are exempt from the size, as in WCAG.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
  .filter((each) => each.checkVisibility() && !each.matches(".unseen") && getComputedStyle(each).display !== "inline")
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.outerHTML.slice(0, 90))"""
# Controls whose words are wider than they are.
CRAMPED = """() => [...document.querySelectorAll("a, button, summary, .envelope")]
  .filter((each) => each.checkVisibility() && !each.closest(".unseen, .place, .rail, .skip") && each.clientWidth)
  .filter((each) => each.scrollWidth > each.clientWidth + 4).map((each) => `cramped: ${each.innerText}`)"""


def press(page, name):
    """Press the button or link of this name, and wait for what it brings."""
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).first.click()
    settle(page)


def settle(page):
    page.wait_for_load_state()
    page.locator(".pressed").first.wait_for(state="detached")
    # A test is quicker than any person, so it waits out the time in which a press would be a second tap.
    if page.locator("html.js").count():
        since = page.evaluate("Date.now() - (JSON.parse(sessionStorage.press ?? null)?.at ?? 0)")
        page.wait_for_timeout(max(0, 920 - since))


def faults(page):
    """What axe finds, any sideways scrolling, and any target too small for a thumb."""
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    found = Axe().run(page, options={"runOnly": tags, "resultTypes": ["violations"]}).response["violations"]
    problems = [f"{each['id']}: {each['nodes'][0]['html'][:120]}" for each in found]
    return problems + spills(page) + page.evaluate(SMALL_TARGETS)


def spills(page):
    sideways = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return ["scrolls sideways"] * sideways + page.evaluate(CRAMPED)


def scrolls(page):
    return page.evaluate(
        "document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth"
    )
