"""Finding and starting the Chrome or Chromium on this machine."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

LAN_NAME = "school.test"  # Not localhost, so the browser treats it as it does a plain-http school network.
PLACES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    os.path.expandvars(r"%ProgramFiles%\Google\Chrome\Application\chrome.exe"),
    os.path.expandvars(r"%LocalAppData%\Google\Chrome\Application\chrome.exe"),
)


def find():
    return next(filter(None, map(shutil.which, PLACES)), None)


@contextmanager
def launched():
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
        yield playwright.chromium.launch(executable_path=find(), args=[rules, "--no-proxy-server"])
