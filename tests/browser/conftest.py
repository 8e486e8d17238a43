import pytest

from tests.browser import chrome


@pytest.fixture(scope="session")
def browser():
    if not chrome.find():
        pytest.skip("No Chrome or Chromium found. Install either; on Debian: sudo apt install chromium")
    with chrome.launched() as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Open a page on a device of its own. Any script error or broken policy fails the test."""
    contexts, complaints = [], []

    def listen(message):
        # The browser also logs each refusal and outage that a test causes on purpose.
        if not any(words in message.text for words in ("Failed to load resource", "Failed to fetch")):
            complaints.append(message.text)

    def open_page(path="/", size=(1366, 768), lan=False, url=server.url, **options):
        base = url.replace("127.0.0.1", chrome.LAN_NAME) if lan else url
        context = browser.new_context(base_url=base, viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(10_000)
        context.on("console", listen)
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        contexts.append(context)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
