"""Draw the chat previews and the README's pictures from the running app: python -m tests.browser.pictures"""

import tempfile

from tests.browser import chrome
from tests.browser.actions import press
from tests.servers import ROOT, Server

CARDS = "ah.3s.kc.4h.3d.10h.8d.5d.7c.qs"
MOVES = "t2.c4.t2.c5.t2.c3.even"

# Keep the heading and one more thing, at poster size.
POSTER = """([title, keep]) => {
  const heading = Object.assign(document.createElement("h1"), { textContent: title });
  const name = Object.assign(document.createElement("p"), { textContent: "Turn Two", className: "eyebrow" });
  document.body.replaceChildren(name, heading, document.querySelector(keep));
  document.body.className = "screen";
  document.body.style.cssText = "justify-content: center; gap: 1rem; padding: 0 1rem";
  document.documentElement.style.fontSize = "30px";
}"""


def main():
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chrome.launched() as browser:

        def visit(path, width, height):
            size = {"width": width, "height": height}
            page = browser.new_page(base_url=server.url, viewport=size, reduced_motion="reduce")
            page.goto(path, wait_until="networkidle")
            return page

        for name, path, title, keep in [
            ("table", f"/replay?cards={CARDS}&moves={MOVES}&step=5", "Turn two. Cut anywhere.", "#packet"),
            ("perform", "/perform/hummer", "Let me read your mind", ".prediction"),
        ]:
            page = visit(path, 1200, 630)
            page.evaluate(POSTER, [title, keep])
            page.evaluate("document.querySelector('.prediction')?.style.setProperty('font-size', '2rem')")
            page.screenshot(path=ROOT / f"static/previews/{name}.png")

        page = visit("/", 1200, 600)
        page.request.post("/table/new", form={"cards": CARDS, "moves": MOVES.rpartition(".c3")[0]})
        page.reload(wait_until="networkidle")
        pages = {"table": page, "fold": visit("/perform/four-aces?deal=1", 1200, 675)}
        press(pages["fold"], "Begin")
        pages["wall"] = visit("/teach/trick/wall?show=1", 1200, 675)
        for name, page in pages.items():
            page.screenshot(path=ROOT / f"docs/pictures/{name}.jpg", quality=88)


if __name__ == "__main__":
    main()
