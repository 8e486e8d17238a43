"""WebKit and Firefox as the system ships them, behind one small interface that moves at a person's pace."""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.person import AIM, AT_REST, KEYSTROKE, LOOK, PATIENCE, RETHINK
from tests.servers import free_port

# For a Line to put on every page. Session storage carries the errors from one page to the next.
WATCH_ERRORS = """{
  const keep = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
  addEventListener("error", (event) => event.message && keep(event.message));
  addEventListener("unhandledrejection", (event) => keep(event.reason));
  addEventListener("securitypolicyviolation", (event) => keep(`${event.violatedDirective} ${event.blockedURI}`));
  console.error = (...parts) => keep(parts.join(" "));
}"""
_SELECTED = "(selector) => document.querySelector(selector)"
_NAMED = """(name) => [...document.querySelectorAll("a, button, summary")].find((each) =>
  each.offsetWidth && (each.getAttribute("aria-label") ?? each.textContent).trim() === name)"""


class Missing(Exception):
    """The browser is not installed. The message says how to get it."""


class Engine:
    """A subclass supplies `open(url)`, `_run(script)`, `_click(x, y)` and `_key(key)`."""

    _ready_at = 0

    def call(self, function, *arguments):
        return self._run(f"return ({function})(...{json.dumps(arguments)})")

    def until(self, function, *arguments):
        """The first true result of a JavaScript function."""
        deadline, trouble = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if result := self.call(function, *arguments):
                    return result
            except (MarionetteException, WebDriverException) as error:  # One page may be giving way to the next.
                trouble = error
            time.sleep(0.05)
        raise AssertionError(f"never true of {arguments}: {function}\nThe page says: {self.text('body')}") from trouble

    def text(self, selector):
        return self.call("(selector) => document.querySelector(selector)?.textContent.replace(/\\s+/g, ' ')", selector)

    def shows(self, selector, words):
        return self.until("(at, words) => document.querySelector(at)?.textContent.includes(words)", selector, words)

    def errors(self):
        return self.call("() => sessionStorage.errors ?? ''").splitlines()

    def quiet(self):
        time.sleep(0.1)
        self.until(AT_REST, True)

    def visit(self, url):
        self.open(url)
        self.quiet()

    def press(self, name):
        self._tap(_NAMED, name)
        self.quiet()

    def tap(self, selector):
        self._tap(_SELECTED, selector)
        self.quiet()

    def type(self, selector, text, pace=KEYSTROKE):
        self._tap(_SELECTED, selector)
        for key in text:
            self._key(key)
            time.sleep(pace)

    def _tap(self, finder, what):
        self.until(f"(what) => Boolean(({finder})(what))", what)
        time.sleep(max(LOOK, self._ready_at - time.monotonic()))
        aim = self.call(f"(what) => ({AIM})(({finder})(what))", what)
        self._click(*map(round, aim["spot"]))
        self._ready_at = 0 if aim["repeats"] else time.monotonic() + RETHINK


class WebKit(Engine):
    def __init__(self, driver):
        self.driver, self.open, self._run = driver, driver.get, driver.execute_script

    def _click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def _key(self, key):
        webdriver.ActionChains(self.driver).send_keys(key).perform()


class Firefox(Engine):
    def __init__(self, driver):
        self.driver, self.open = driver, driver.navigate

    def _run(self, script):
        return self.driver.execute_script(script, sandbox=None)

    def _click(self, x, y):
        self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}).pointer_move(x, y).click().perform()

    def _key(self, key):
        self.driver.actions.sequence("key", "keyboard").send_keys(key).perform()


@contextmanager
def webkit(folder):
    program, browser = shutil.which("WebKitWebDriver"), max(Path("/usr/lib").glob("*/webkit2gtk-4.1/Mini*"), default="")
    if not (program and browser and shutil.which("Xvfb")):
        raise Missing("WebKit not found. On Debian or Ubuntu: sudo apt install webkit2gtk-driver xvfb")
    with ExitStack() as stack:
        # Xvfb finds a free display, and prints its number once it is ready.
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x900x24", "-nolisten", "tcp"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        environ = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11", "HOME": str(folder)}
        stack.enter_context(patch.dict(os.environ, SE_OFFLINE="true", SE_AVOID_STATS="true"))
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(browser)
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(program, env=os.environ | environ)
        yield WebKit(stack.enter_context(webdriver.WebKitGTK(options, service)))


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        raise Missing("Firefox not found. On Debian: sudo apt install firefox-esr")
    log = str(folder / "firefox.log")
    driver = Marionette(bin=program, port=free_port(), headless=True, gecko_log=log, workspace=str(folder))
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()
