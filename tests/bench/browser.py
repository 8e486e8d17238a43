"""In Chromium: bytes over the wire, click to new cards, and Lighthouse if it is on the PATH."""

import json
import os
import shutil
import subprocess
from statistics import median

from tests.bench.client import ms, p95, report
from tests.bench.table import half_up, usual_moves
from tests.browser import chrome
from tests.servers import Server

# From each click to the frame after the one that draws its result.
CLICKS = """async (selectors) => {
  const times = [];
  for (const selector of selectors) {
    const swapped = new Promise((done) => document.addEventListener("htmx:after:swap", done, { once: true }));
    const start = performance.now();
    document.querySelector(selector).click();
    await swapped;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push((performance.now() - start) / 1000);
    await new Promise((done) => setTimeout(done, 450));
  }
  return times;
}"""
SIZES = "performance.getEntries().filter((each) => each.transferSize).map((each) => each.transferSize)"


def lighthouse(url):
    flags = "--headless" + " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [shutil.which("lighthouse"), url, "--quiet", "--output=json", f"--chrome-flags={flags}"]
    command.append("--no-enable-error-reporting")
    run = subprocess.run(command, env=os.environ | {"CHROME_PATH": chrome.find()}, capture_output=True, check=True)
    return ", ".join(f"{name} {each['score'] * 100:.0f}" for name, each in json.loads(run.stdout)["categories"].items())


def run(data):
    with Server(data) as server:
        with chrome.launched() as browser:
            page = browser.new_page(base_url=server.url)
            for visit in ("First load of `/`", "A later visit"):
                page.goto("/", wait_until="networkidle")
                sizes = page.evaluate(SIZES)
                report(visit, f"{sum(sizes) / 1000:.1f} KB in {len(sizes)} request{'s' * (len(sizes) > 1)}")

            def clicks(name, path, selectors):
                page.goto(path, wait_until="networkidle")
                times = page.evaluate(CLICKS, selectors)
                report(f"Click to new cards, {name}", f"{ms(median(times))}; p95 {ms(p95(times))}")

            for size in (10, 52):
                page.request.post("/table/new", form={"cards": half_up(size)})
                clicks(f"{size} cards", "/", [f"button[value={move}]" for move in usual_moves(size, 60)])
            buttons = [f"button[value={move}]" for move in usual_moves(10, 40)]
            clicks("a performance", "/perform/royal?deal=1&at=2", buttons)
            replay = f"/replay?cards={half_up(52)}&moves={'.'.join(usual_moves(52, 1000))}&step=900"
            clicks("the longest replay", replay, ["#next"] * 40)
        for path in ("/", "/why", "/lab", "/teaser", "/teach") if shutil.which("lighthouse") else ():
            report(f"Lighthouse, mobile, `{path}`", lighthouse(server.url + path))
