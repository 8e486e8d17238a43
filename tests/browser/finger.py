"""A finger on Chromium's touch screen. Its events carry its own clock, so a busy machine can't slow a flick."""

import time


def centre(page, selector):
    box = page.locator("#packet").locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, page):
        self.page, self._screen = page, page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self._clock})

    def down(self, selector):
        """Touch something in the packet."""
        self._x, self._y = centre(self.page, selector)
        self._clock = time.time()
        self._send("touchStart", {"x": self._x, "y": self._y})

    def move(self, x, y, seconds=0.3, steps=5):
        for _ in range(steps):
            self._clock, self._x, self._y = self._clock + seconds / steps, self._x + x / steps, self._y + y / steps
            self._send("touchMove", {"x": self._x, "y": self._y})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def up(self):
        self._send("touchEnd")

    def stroke(self, selector, x, y, seconds):
        self.down(selector)
        self.move(x, y, seconds)
        self.up()
