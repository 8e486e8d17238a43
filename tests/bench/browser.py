"""In Chromium: bytes over the wire, click to new cards, a touch and a drag, and Lighthouse if it is on the PATH."""

import json
import os
import shutil
import subprocess
from statistics import median

from tests.bench.client import ms, p95, report
from tests.bench.table import half_up, usual_moves
from tests.browser import chrome
from tests.browser.finger import Finger
from tests.browser.line import Line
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
# From each touch to the frame after the one that first shows a card lifted. A timer would mislead:
# Chromium holds timers back after a touch.
TOUCHES = """window.waits = [];
addEventListener("pointerdown", ({ timeStamp }) => requestAnimationFrame(() => requestAnimationFrame(() => {
  if (document.querySelector(".piece[style*=translate]")) waits.push((performance.now() - timeStamp) / 1000);
})))"""
# Drags the top 51 cards to and fro, one step a frame, and returns the time between frames.
DRAG = """async (frames) => {
  const card = document.querySelector("#packet [value=c51]"), { x, y } = card.getBoundingClientRect(), times = [];
  const send = (kind, step) => card.dispatchEvent(new PointerEvent(kind, {
    bubbles: true, isPrimary: true,
    clientX: x + 90 - 90 * Math.cos(step / 15), clientY: y - 60 * Math.sin(step / 15),
  }));
  send("pointerdown", 0);
  for (let step = 0; step <= frames; step++) {
    times.push(await new Promise(requestAnimationFrame));
    send("pointermove", step);
  }
  send("pointercancel", 0);
  return times.slice(1).map((time, step) => (time - times[step]) / 1000);
}"""


def in_the_hand(browser, server):
    """On a phone's screen, with 400 ms between it and the server."""
    with Line(server, delay=0.4) as line:
        page = browser.new_page(base_url=line.url, viewport={"width": 375, "height": 667}, has_touch=True)
        finger = Finger(page)
        for size in (10, 52):
            page.request.post("/table/new", form={"cards": half_up(size)})
            page.goto("/", wait_until="networkidle")
            page.evaluate(TOUCHES)
            for count in range(20):
                finger.down(f"[value=c{count * 7 % size + 1}]")
                page.wait_for_timeout(100)
                finger.up()
                page.wait_for_timeout(1000)
            waits = page.evaluate("waits")
            report(
                f"Touch to lifted cards, 400 ms of delay, {size} cards", f"{ms(median(waits))}; p95 {ms(p95(waits))}"
            )

        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable")

        def cpu():
            metrics = meter.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

        before, gaps = cpu(), page.evaluate(DRAG, 300)
        cost = f"main thread: {ms((cpu() - before) / len(gaps))} of CPU a frame"
        report("Dragging 51 of 52 cards", f"{len(gaps) / sum(gaps):.0f} frames a second; p95 {ms(p95(gaps))}", cost)
        page.close()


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
            in_the_hand(browser, server)
        for path in ("/", "/why", "/lab", "/teaser", "/teach") if shutil.which("lighthouse") else ():
            report(f"Lighthouse, mobile, `{path}`", lighthouse(server.url + path))
