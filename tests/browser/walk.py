"""A seeded random walk over a family of pages, by people on bad lines. It holds three rules:

1. Once things are quiet, the page shows what the server holds.
2. Typed text never vanishes: it is still in a box, or the server accepted it, or it returns with its question.
3. No message claims what didn't happen.

It knows no page's controls. WALK_SEEDS=20 tries more seeds, WALK_SEEDS=7-7 only that one, and WALK_STEPS=50
goes further. A seed fixes the choices, though not the races between them.
"""

import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import httpx
from bs4 import BeautifulSoup
from playwright.sync_api import Error

from tests.browser.line import DELAYS, FOREIGN
from tests.browser.person import Missed

_first, _, _last = os.environ.get("WALK_SEEDS", "1").rpartition("-")
SEEDS = range(int(_first or 1), int(_last) + 1)
STEPS = int(os.environ.get("WALK_STEPS", "7"))

HELD = ("h1", "#packet-text", "#verdict", "[data-saved]")
CATCH_UP = 6  # Seconds allowed for a poll, or for the page to fetch itself again.
NEVER_ARRIVED = re.compile(r"(didn.t|did not|never) (get through|arrive|reach)|(wasn.t|not) (sent|saved)|left them")

BOXES = "textarea, input:is(:not([type]), [type=text], [type=number], [type=search], [type=url])"
CONTROLS = "a[href], button, summary, select, label:has(input), input[type=range]"

# Controls that look alike are drawn as one, or a row of cards would get nearly every press.
PICK = """([selector, family, [lead, first, second]]) => {
  const leadsTo = (each) => each.getAttribute("href") ?? each.getAttribute("formaction")
    ?? each.closest("form")?.getAttribute("action") ?? location.href;
  const usable = [...document.querySelectorAll(`main :is(${selector})`)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }) && each.offsetWidth > 2 && !each.closest("#unsent, [inert]")
    && !each.matches(":disabled, [readonly], [target], [download], [data-print], [data-share], [data-fullscreen]")
    && new RegExp(`^(?:${family})$`).test(new URL(leadsTo(each), location.href).pathname));
  const primary = usable.filter((each) => each.matches(".primary"));
  const alike = Map.groupBy(lead < 0.35 && primary.length ? primary : usable,
    (each) => [each.tagName, each.className, each.parentElement.className].join());
  const draw = (list, chance) => list[Math.floor(chance * list.length)];
  return alike.size ? draw(draw([...alike.values()], first), second) : null;
}"""
DESCRIBE = """(each) => ({
  name: (each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent).trim().replace(/\\s+/g, " ").slice(0, 50),
  tag: each.localName, id: each.id || each.name, numeric: each.inputMode === "numeric", options: each.length,
})"""
SIGHT = """(boxes) => ({
  ours: Boolean(document.getElementById("app")),
  html: document.documentElement.outerHTML,
  address: location.href,
  heading: document.querySelector("h1")?.textContent,
  notice: document.getElementById("notice")?.textContent.trim() ?? "",
  aboutLine: Boolean(document.querySelector("#notice [data-notice]")),
  saved: [...document.querySelectorAll("[data-saved]")].some((each) => each.textContent.trim()),
  keepsUnsent: Boolean(document.getElementById("unsent")),
  boxes: [...document.querySelectorAll(boxes)].map((box) =>
    ({ id: box.id || box.name, value: box.value.trim(), unsent: Boolean(box.closest("#unsent")) })),
})"""


def held(html):
    """The parts of a page that the server decides."""
    soup = BeautifulSoup(html, "html.parser")
    parts = {selector: ["".join(each.get_text().split()) for each in soup.select(selector)] for selector in HELD}
    return parts | {"cards": [each["aria-label"] for each in soup.select("#packet [role=img]:not([aria-hidden])")]}


@dataclass
class Draft:
    text: str
    address: str
    since: int  # How long the line's record was when it was typed.


class Walker:
    """A person on a line of their own, who keeps to the paths that match the pattern `family`."""

    def __init__(self, person, line, family, name="visitor"):
        self.person, self.page, self.line, self.family, self.name = person, person.page, line, family, name
        self.last_seen = self.page.url
        self.drafts = {}  # By question: its path, heading and box.
        self.calm = 0  # How long the line's record was when there was last nothing to report.
        assert self.page.evaluate(PICK, [CONTROLS, family, [1, 0, 0]]), (
            f"there is nothing to press at {self.page.url} within {family}"
        )

    def step(self, chance, log):
        self.chance, self.say = chance, lambda words: log.append(f"{self.name}, {self.line.delay} s away: {words}")
        self.line.delay = chance.choices(DELAYS, (3, 3, 1))[0]
        weights = {self.press: 5, self.press_twice: 3, self.press_in_trouble: 4, self.idle: 1}
        weights[self.type] = (4 if self.drafts else 20) if self._pick(BOXES) else 0
        weights[self.reload] = 3 if self.drafts else 0.5
        weights[self.back] = 1 if self.page.evaluate("history.length > 2") else 0  # The first entry is a blank page.
        self.navigated = False
        chance.choices(list(weights), list(weights.values()))[0]()
        self.person.quiet()
        if self.navigated:
            self._leave_drafts()
        self.line.mend()
        self.line.delay = 0
        self._come_home()

    def press(self, gap=None):
        if not (control := self._pick(CONTROLS)):
            self.say("find nothing to press")
            return
        about = control.evaluate(DESCRIBE)
        self.say(f"press {about['name']!r}" + (f", and again after {gap} s" if gap else ""))
        if about["tag"] == "select":
            control.select_option(index=self.chance.randrange(about["options"]))
        elif gap:
            self.person.press_twice(control, gap)
        else:
            self.person.press(control, wait=False)
        self.navigated = about["tag"] == "a"

    def press_twice(self):
        self.press(gap=self.chance.randrange(1, 9) / 10)

    def press_in_trouble(self):
        trouble = self.chance.choice(["drop", "drop", "drop and resend", "offline", 429, 502, 200])
        self.say(f"trouble ahead: {trouble}")
        if trouble == "offline":
            self.line.offline = True
        elif isinstance(trouble, int):
            self.line.answer_next_press(trouble)
        else:
            self.line.drop_next_reply(resend="resend" in trouble)
        self.press()
        if self.line.offline:
            self.person.idle(0.8)
            self.line.mend()

    def type(self):
        if not (box := self._pick(BOXES)):
            return
        about, sight = box.evaluate(DESCRIBE), self._sight()
        number = str(self.chance.randrange(2, self.chance.choice([20, 1000])))
        text = number if about["numeric"] else self.chance.choice([number, f"is it {number}", "jack of clubs"])
        self.say(f"type {text!r} in {about['name']!r}")
        draft = Draft(text, sight["address"], len(self.line.record))
        try:
            self.person.type(box, text, pace=0.1)
        except Missed as missed:
            self.say(str(missed))
            return
        self.drafts[_question(sight, about["id"])] = draft
        if self.chance.random() < 0.3:
            self.say("press Enter")
            self.person.key("Enter")

    def idle(self):
        self.say("idle")
        self.person.idle(1.3)

    def reload(self):
        self.say("reload")
        self.person.reload()

    def back(self):
        self.say("go back")
        self.person.back()
        self.navigated = True

    def _pick(self, selector):
        draws = [self.chance.random() for _ in range(3)]
        return self.page.evaluate_handle(PICK, [selector, self.family, draws]).as_element()

    def _sight(self):
        with suppress(Error):  # The page may be loading itself afresh.
            return self.page.evaluate(SIGHT, BOXES)
        self.person.quiet()
        return self.page.evaluate(SIGHT, BOXES)

    def _leave_drafts(self):
        """A link to the same page with another query, such as another trick in the lab, asks new questions."""
        now = urlsplit(self.page.url)
        for question, draft in list(self.drafts.items()):
            then = urlsplit(draft.address)
            if then.path == now.path and then.query != now.query:
                del self.drafts[question]

    def _come_home(self):
        """Back or a second tap can lead out of the family, and a failed page load out of the app."""
        sight = self._sight()
        if sight["ours"] and re.fullmatch(self.family, urlsplit(sight["address"]).path):
            self.last_seen = sight["address"]
        else:
            self.say(f"return from {sight['address']}")
            self.page.goto(self.last_seen)
            self.person.quiet()

    def check(self):
        self.person.quiet()
        deadline = time.monotonic() + CATCH_UP
        while True:
            sight = self._sight()
            assert not (claims := list(self._false_claims(sight))), f"{self.name}: {claims}"
            fresh = self._fetch(sight["address"])
            faults = [*self._stale_parts(sight, fresh), *self._vanished_text(sight), *self._stale_claims(sight, fresh)]
            if not faults:
                break
            assert time.monotonic() < deadline, f"{self.name} at {sight['address']}: {faults}"
            self.person.idle(0.25)
        self.last_seen = sight["address"]
        if not sight["notice"]:
            self.calm = len(self.line.record)

    def _fetch(self, address):
        """Past the line, and with a copy of the cookies, so that looking changes nothing."""
        cookies = {each["name"]: each["value"] for each in self.page.context.cookies(address)}
        address = address.replace(self.line.url, self.line.server.url)
        return httpx.get(address, cookies=cookies, follow_redirects=True).text

    def _stale_parts(self, sight, fresh):
        if FOREIGN in sight["html"]:
            yield "someone else's page shows inside ours"
            return
        shown = held(sight["html"])
        for part, truth in held(fresh).items():
            if shown[part] != truth:
                yield f"{part} shows {shown[part]}, but the server holds {truth}"

    def _accepted(self, draft):
        return any(each.accepted and each.carries(draft.text) for each in self.line.record[draft.since :])

    def _vanished_text(self, sight):
        asked = {_question(sight, box["id"]): box["value"] for box in sight["boxes"] if not box["unsent"]}
        for question, draft in self.drafts.items():
            if self._accepted(draft) or any(box["value"] == draft.text for box in sight["boxes"]):
                continue
            if question in asked:
                yield f"{draft.text!r} has vanished from its box, which holds {asked[question]!r}"
            elif sight["keepsUnsent"] and draft.address == sight["address"]:
                yield f"{draft.text!r} has vanished with its question"

    def _false_claims(self, sight):
        """What is untrue even for a moment."""
        lately = self.line.record[self.calm :]
        failed = [each for each in lately if each.fate != "delivered" or (each.status or 0) >= 500]
        if sight["aboutLine"] and not failed:
            yield f"it says {sight['notice']!r}, but nothing failed"
        # A lost copy of a dropped press is the browser's doing. The press itself did arrive.
        presses = [each for each in failed if each.is_press]
        arrived = {(each.address, each.body) for each in presses if each.accepted and each.method == "POST"}
        all_arrived = presses and all((each.address, each.body) in arrived for each in presses)
        if all_arrived and NEVER_ARRIVED.search(sight["notice"]):
            yield f"it says {sight['notice']!r}, but the server acted on the press"
        if sight["saved"] and not any(each.accepted and "answer" in each.fields for each in self.line.record):
            yield "it shows a saved answer, but the server accepted none"

    def _stale_claims(self, sight, fresh):
        """What must not stay once the page has caught up."""
        unsent = [box["value"] for box in sight["boxes"] if box["unsent"]]
        for (_, heading, box), draft in self.drafts.items():
            twins = [each for each in self.drafts.values() if each.text == draft.text]
            if draft.text in unsent and all(map(self._accepted, twins)):
                yield f"{draft.text!r} shows as unsent, but the server accepted it"
            elif draft.text in unsent and heading == sight["heading"] and f'id="{box}"' in fresh:
                yield f"{draft.text!r} is set aside, but its question is still open"


def _question(sight, box):
    return urlsplit(sight["address"]).path, sight["heading"], box


def walk(walkers, chance, seed):
    """Take turns at random, and hold everyone to the rules after each step."""
    log = []
    try:
        for _ in range(STEPS):
            chance.choice(walkers).step(chance, log)
            for walker in walkers:
                walker.check()
    except (AssertionError, Error) as failure:
        failure.add_note("\n  ".join([f"Repeat with WALK_SEEDS={seed}-{seed} WALK_STEPS={STEPS}. The steps:", *log]))
        for walker in walkers:
            presses = map(str, walker.line.presses[-8:])
            failure.add_note("\n  ".join([f"The last presses on the {walker.name}'s line:", *presses]))
        raise
