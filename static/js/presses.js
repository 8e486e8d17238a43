// Every press shows at once, and counts exactly once.

// Mark it when pressed, and again when it leaves the queue: the swap before it will have wiped the class.
for (const name of ["htmx:config:request", "htmx:before:request"]) {
  on(name, ({ detail: { ctx } }) => pressedBy(ctx)?.classList.add("pressed"));
}
on("htmx:finally:request", ({ detail: { ctx } }) => pressedBy(ctx)?.classList.remove("pressed"));

// The same for links and forms that load a whole page.
on("submit", (event) => event.defaultPrevented || event.submitter?.classList.add("pressed"));
on("click", (event) => {
  const elsewhere = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!elsewhere) event.target.closest("a[href^='/']:not([target], [download])")?.classList.add("pressed");
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) document.querySelectorAll(".pressed").forEach((each) => each.classList.remove("pressed"));
});

// A queued press on a game kept in the address must build on the press before it, not on the page it saw.
on("htmx:before:request", ({ detail: { ctx } }) => {
  const source = ctx.sourceElement;
  if (!source.isConnected || !source.matches("[data-chain]")) return;
  if (source.href) ctx.request.action = source.href;
  else if (ctx.request.submitter?.form === source) {
    const fields = new URLSearchParams(new FormData(source, ctx.request.submitter));
    ctx.request.action = `${source.getAttribute("action")}?${fields}`;
  }
});

// The second half of a double click must not press whatever has just taken the button's place.
on("click", (event) => {
  if (event.detail > 1 && event.target.closest("[data-once]")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);
