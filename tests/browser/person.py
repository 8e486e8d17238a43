"""Someone at a Playwright page, who looks before pressing, types slowly, and sometimes taps twice.

A press goes to a spot on the screen, so it lands on whatever is there, ready or not.
"""

import time
from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.line import is_poll

# Seconds. The page takes a press any sooner than the first two for a slip of the finger.
LOOK = 0.45  # after the screen changes
RETHINK = 1.0  # after a press that is not a move
KEYSTROKE = 0.15
PATIENCE = 20

AIM = """(control) => {
  const centre = () => {
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  if (!control.contains(document.elementFromPoint(...centre()))) {
    control.scrollIntoView({ block: "center", behavior: "instant" });
  }
  return { spot: centre(), repeats: control.matches("[data-repeats]") };
}"""
# A page without #app is the browser's or a proxy's, and none of our scripts will come.
AT_REST = """(scripts) => document.readyState === "complete" && !document.querySelector(".pressed")
  && (!scripts || !document.getElementById("app") || document.documentElement.classList.contains("js"))"""


class Missed(AssertionError):
    """A box had gone, or was covered, by the time of the tap."""


class Person:
    """A `control` or `box` is an accessible name, a locator or an element. With `wait`, a press ends in `quiet()`."""

    def __init__(self, page, scripts=True):
        self.page, self.scripts = page, scripts
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._asked, self._ready_at = set(), 0
        page.on("request", self._note)
        page.on("response", lambda response: self._asked.discard(response.request))
        page.on("requestfailed", lambda request: self._asked.discard(request))
        page.on("domcontentloaded", lambda _: self._asked.clear())
        self.quiet()

    def _note(self, request):
        if request.resource_type in ("document", "fetch") and not is_poll(request.method, request.url):
            self._asked.add(request)

    def find(self, name):
        page = self.page
        named = page.get_by_label(name, exact=True).or_(page.locator("summary, label").get_by_text(name, exact=True))
        for role in ("button", "link"):
            named = named.or_(page.get_by_role(role, name=name, exact=True))
        return named.filter(visible=True).first

    def press(self, control, wait=True):
        self._tap(self._aim(control))
        if wait:
            self.quiet()

    def press_twice(self, control, gap=0.3, wait=True):
        """The second tap comes `gap` seconds later, at the same spot."""
        aim = self._aim(control)
        self._tap(aim)
        self.idle(gap)
        self._tap(aim, count=2 if gap < 0.5 else 1)  # Desktops count clicks for half a second.
        if wait:
            self.quiet()

    def key(self, key, again_after=None, wait=True):
        self._look()
        self.page.keyboard.press(key)
        if again_after is not None:
            self.idle(again_after)
            self.page.keyboard.press(key)
        self._ready_at = time.monotonic() + RETHINK
        if wait:
            self.quiet()

    def type(self, box, text, pace=KEYSTROKE):
        """Tap the box and type over what it holds. The keys go wherever the focus goes."""
        box = self.page.get_by_role("textbox", name=box) if isinstance(box, str) else box
        self._tap(self._aim(box))
        self._ready_at = 0
        if not box.evaluate("(box) => box === document.activeElement"):
            raise Missed("the box didn't take the focus")
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text, delay=pace * 1000)

    def idle(self, seconds):
        self.page.wait_for_timeout(seconds * 1000)

    def back(self):
        self._look()
        self.page.evaluate("setTimeout(() => history.back())")
        self.idle(LOOK)
        self.quiet()

    def reload(self):
        self._look()
        self.page.reload()
        self.quiet()

    def quiet(self):
        """Wait until the page has loaded and no press is outstanding, nor any request that one led to."""
        deadline, calm = time.monotonic() + PATIENCE, 0
        while calm < 3:
            assert time.monotonic() < deadline, f"{self.page.url} never came to rest. Unanswered: {self._asked}"
            self.idle(0.04)
            calm = calm + 1 if self._at_rest() else 0

    def _at_rest(self):
        with suppress(Error):  # One page is giving way to the next.
            return self.page.evaluate(AT_REST, self.scripts) and not self._asked
        return False

    def _look(self):
        self.idle(max(LOOK, self._ready_at - time.monotonic()))

    def _aim(self, control):
        if isinstance(control, str):
            control = self.find(control)
            control.wait_for()
        self._look()
        return control.evaluate(AIM)

    def _tap(self, aim, count=1):
        if self.touch:
            self.page.touchscreen.tap(*aim["spot"])
        else:
            self.page.mouse.move(*aim["spot"])
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
        self._ready_at = 0 if aim["repeats"] else time.monotonic() + RETHINK
