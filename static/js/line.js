// Keeps the page in step with the server. It polls where the page has a #poll. When a press gets no reply, or one
// that isn't ours, nobody knows whether it counted, so the page says so and fetches itself until it does know.
import { address } from "./history.js";
import htmx from "./htmx.js";
import { on, one, onRequest, pressedBy } from "./page.js";

const USUAL_PACE = 1000; // Milliseconds between polls, unless the server names another in Poll-After.

const notice = one("#notice");
const checker = one("#checker");
let behind = false; // The page may not show what the server holds,
let doubted = false; // and that is because of a press.
let failures = 0;
let pace = USUAL_PACE;
let timer;

function say(kind) {
  if (notice.firstElementChild?.dataset.notice === kind) return;
  const line = Object.assign(document.createElement("p"), { textContent: notice.dataset[kind] });
  line.dataset.notice = kind;
  notice.replaceChildren(line);
}

async function check() {
  clearTimeout(timer);
  const began = performance.now();
  const path = behind ? address() : one("#poll")?.getAttribute("hx-get");
  if (path) await htmx.ajax("GET", path, { source: checker, catchingUp: behind });
  clearTimeout(timer);
  timer = setTimeout(check, pace - (performance.now() - began));
}

function fail(ctx) {
  ctx.unanswered = true;
  pace = USUAL_PACE;
  if (ctx.sourceElement !== checker) {
    behind = true;
    doubted ||= Boolean(pressedBy(ctx));
    failures += 1;
  }
  say("unanswered");
}

// Presses that were queued behind a lost one were meant for cards that may not be there.
onRequest("config:request", (ctx) => (ctx.failures = failures));
onRequest("before:request", (ctx, event) => {
  if (ctx.failures === failures) return;
  ctx.unanswered = true;
  event.preventDefault();
});

onRequest("error", (ctx) => ctx.request && fail(ctx));
onRequest("after:request", (ctx, event) => {
  const { status, headers } = ctx.response;
  const ours = headers.has("Turn-Two");
  if (!ours || status === 204) event.preventDefault(); // Nothing to swap, so no other module hears of it.
  if (!ours) return fail(ctx);
  pace = Number(headers.get("Poll-After")) || USUAL_PACE;
  if (ctx.hx.retarget === "#notice") {
    behind ||= status >= 500 && Boolean(one("#poll"));
    doubted ||= behind && Boolean(pressedBy(ctx));
  } else if (ctx.catchingUp && doubted) {
    say("recovered");
    behind = doubted = false;
  } else {
    if (ctx.catchingUp || pressedBy(ctx) || one("[data-notice=unanswered]")) notice.replaceChildren();
    if (status !== 204) behind = doubted = false;
  }
});

on("visibilitychange", () => {
  if (document.hidden) return;
  behind ||= Boolean(one("[data-shared]"));
  check();
});
timer = setTimeout(check, 100);
