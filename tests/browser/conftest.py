from contextlib import ExitStack

import httpx
import pytest

from tests.browser import chrome
from tests.browser.line import Line
from tests.browser.person import Person
from tests.browser.remote import RemoteClass


@pytest.fixture(scope="session")
def browser():
    if not chrome.find():
        pytest.skip("No Chrome or Chromium found. Install either; on Debian: sudo apt install chromium")
    with chrome.launched() as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Open a page on a device of its own. Any script error or broken policy fails the test.

    `prepare` is given the browser context before any page loads. Errors with `expected` words in them pass.
    """
    contexts, complaints = [], []

    def listen(text, expected):
        if not any(words in text for words in expected):
            complaints.append(text)

    def open_page(path="/", size=(1366, 768), lan=False, url=server.url, prepare=None, expected=(), **options):
        base = url.replace("127.0.0.1", chrome.LAN_NAME) if lan else url
        context = browser.new_context(base_url=base, viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(10_000)
        # The browser also logs each refusal and outage that a test causes on purpose, and a focus it left alone.
        logged = ("Failed to load resource", "Failed to fetch", "Autofocus processing was blocked", *expected)
        context.on("console", lambda message: listen(message.text, logged))
        context.on("weberror", lambda error: listen(str(error.error), expected))
        contexts.append(context)
        if prepare:
            prepare(context)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def make_line(server):
    with ExitStack() as lines:
        yield lambda **options: lines.enter_context(Line(server, **options))


@pytest.fixture
def line(make_line):
    return make_line()


@pytest.fixture
def person(server, make_line, device):
    """A Person at a device of their own, on `line` if one is given.

    It asks for `make_line` before `device`, so that the pages close before their lines do.
    """

    def arrive(path="/", line=None, scripts=True, **options):
        page = device(path, url=(line or server).url, **options)
        return Person(page, scripts and options.get("java_script_enabled", True))

    return arrive


@pytest.fixture
def live_class(server):
    with httpx.Client(base_url=server.url, follow_redirects=True) as client:
        yield lambda lesson: RemoteClass(client, lesson)
