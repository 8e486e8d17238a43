// What surrounds each htmx request: showing the press, reporting a lost server, and looking after the focus.
"use strict";
document.documentElement.classList.add("js");
htmx.initialize(); // Now, not a tick later, or a quick first press would reload the page.
const on = (name, listener, options) => document.addEventListener(name, listener, options);
{
  const notice = document.getElementById("notice");
  const pressedBy = ({ sourceEvent, sourceElement }) =>
    sourceEvent?.submitter ?? (sourceEvent?.type === "click" ? sourceElement : null);
  const landing = () => document.querySelector("#app [data-landing]") ?? document.querySelector("#app h1");
  let outage = false;
  const unreachable = () => {
    const line = document.createElement("p");
    line.textContent = "Can't reach the server. Your cards are as you left them. Try again in a moment.";
    if (notice.textContent !== line.textContent) notice.replaceChildren(line);
    outage = true;
  };

  // Once when it is pressed, and again when it leaves the queue: the swap before it will have wiped the class.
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
  addEventListener("pageshow", ({ persisted }) => persisted && document.querySelectorAll(".pressed").forEach((each) => each.classList.remove("pressed")));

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

  on("htmx:error", ({ detail: { ctx } }) => ctx && unreachable());
  on("htmx:after:request", (event) => {
    const { ctx } = event.detail;
    // A refusal stays until the next press. An outage clears as soon as any request gets through.
    if (ctx.response.status < 500 && (outage || pressedBy(ctx))) notice.replaceChildren();
    outage = ctx.response.status >= 500;
    if (outage && !ctx.hx.retarget) {
      event.preventDefault(); // A proxy's own error page must not replace the cards.
      unreachable();
    }
    ctx.landingBefore = landing()?.textContent;
  });

  // After a press that brings a new screen or a result, or removes the control pressed, the focus goes to what is new.
  on("htmx:after:swap", ({ detail: { ctx } }) => {
    const pressed = pressedBy(ctx);
    if (!pressed || document.querySelector("#app [autofocus]")) return;
    const toTop = pressed.closest("[data-to-top]");
    if (toTop) scrollTo({ top: 0 });
    const onRequest = landing()?.dataset.landing === "on-request"; // A result that edits update on the side.
    const arrived = onRequest ? toTop : landing()?.textContent !== ctx.landingBefore;
    if (arrived || (!pressed.isConnected && document.activeElement === document.body)) {
      landing()?.setAttribute("tabindex", "-1");
      landing()?.focus();
    }
  });

  // The second half of a double click must not press whatever has just taken the button's place.
  on("click", (event) => {
    if (event.detail > 1 && event.target.closest("[data-once]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);

  on("visibilitychange", () => document.hidden || document.dispatchEvent(new Event("returned")));
}
