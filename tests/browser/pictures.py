"""Draw the chat previews and the README's pictures from the running app: python -m tests.browser.pictures"""

import tempfile

from tests.browser import chrome
from tests.browser.actions import press
from tests.servers import ROOT, Server

CARDS = "ah.3s.kc.4h.3d.10h.8d.5d.7c.qs"
MOVES = "t2.c4.t2.c5.t2"

# Keep the name and one picture, at poster size. It has no other words, so it serves every language.
POSTER = """([keep, size]) => {
  const picture = document.querySelector(keep);
  for (const words of picture.querySelectorAll(".place, .envelope span")) words.remove();
  picture.style.zoom = size;
  document.body.replaceChildren(Object.assign(document.createElement("h1"), { textContent: "Turn Two" }), picture);
  document.body.className = "screen";
  document.body.style.cssText = "justify-content: center; gap: 1rem; padding: 0 1rem";
  document.documentElement.style.fontSize = "36px";
}"""


def main():
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chrome.launched() as browser:

        def visit(path, width, height):
            size = {"width": width, "height": height}
            page = browser.new_page(base_url=server.url, viewport=size, reduced_motion="reduce")
            page.goto(path, wait_until="networkidle")
            return page

        def table(height):
            page = visit("/", 1200, height)
            page.request.post("/table/new", form={"cards": CARDS, "moves": MOVES})
            page.reload(wait_until="networkidle")
            return page

        for name, page, keep, size in [
            ("table", table(630), "#packet", 1.4),
            ("perform", visit("/perform/hummer", 1200, 630), ".prediction", 2),
        ]:
            page.evaluate(POSTER, [keep, size])
            page.screenshot(path=ROOT / f"static/previews/{name}.png")

        pages = {"table": table(570), "fold": visit("/perform/four-aces?deal=1", 1200, 675)}
        press(pages["fold"], "Begin")
        pages["wall"] = visit("/teach/trick/wall?show=1", 1200, 675)
        for name, page in pages.items():
            page.screenshot(path=ROOT / f"docs/pictures/{name}.jpg", quality=88)


if __name__ == "__main__":
    main()
