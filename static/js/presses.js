// A press shows at once, counts once, and counts only for the screen that was seen.
// Turns and cuts, marked data-repeats, may be pressed as fast as anyone likes, and queue.
import { holdUntilCurrent } from "./current.js";
import { all, kept, on, onRequest, outstanding, pressedBy, screen } from "./page.js";

const SECOND_TAP = 900; // Milliseconds within which a press at the same spot is the same press,
const SAME_SPOT = 40; // and how many pixels a finger wanders.
const UNSEEN = 400; // Milliseconds that it takes to notice a screen that changed by itself.

const last = kept("press", null); // The last press that doesn't repeat. A second tap may land on the next page.
let leavingAt = 0; // When a form was sent that loads a whole page. The visitor may stop the load.
let key = null;
let changedAt = 0;

const remember = (tap) => {
  last.value = tap;
  last.save();
};

// Whether a press is on its way that will bring another screen.
const awaited = (now) =>
  now - leavingAt < 10000 || [...outstanding].some((ctx) => pressedBy(ctx)?.matches(":not([data-repeats])"));

function isSecondTap(tap) {
  const first = last.value;
  if (!first || tap.at - first.at > SECOND_TAP || tap.key !== first.key) return false;
  return Boolean(tap.key) || Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT;
}

// Presses a control on a person's behalf, for a key or a gesture.
export function press(control, { clientX, clientY } = {}) {
  const click = new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY });
  control.dispatchEvent(Object.assign(click, { byHand: true }));
}

on("pointerdown", () => (key = null), true);
on("input", () => last.value?.key && remember(null), true);
on(
  "keydown",
  (event) => {
    key = event.key;
    if (last.value?.key && last.value.key !== key) remember(null);
  },
  true,
);

on(
  "click",
  (event) => {
    const control = event.target.closest("a[href], button, summary, label");
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const sends = control.matches("[hx-boost], form button:not([type=button])");
    const leaves = !sends && control.matches("a");
    const tap = { at: Date.now(), key, x: event.clientX, y: event.clientY };
    const byHand = event.isTrusted || event.byHand;
    const unseen = sends && (awaited(tap.at) || tap.at - changedAt < UNSEEN);
    const spent = control.matches("[aria-disabled=true]:not([data-repeats])");
    if ((byHand && isSecondTap(tap)) || unseen || spent || holdUntilCurrent(control)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (byHand && (sends || leaves) && !control.matches("[data-repeats]")) remember(tap);
  },
  true,
);

onRequest("config:request", (ctx) => {
  pressedBy(ctx)?.classList.add("pressed");
  ctx.request.headers.Press = Math.random().toString(36).slice(2); // So that the server can tell a resent copy.
  ctx.request.headers["Accept-Language"] = document.documentElement.lang;
});

// A press that has queued builds on the moves before it: it takes its link, or its form's hidden fields, afresh.
// If those moves brought another screen, the control is gone, and the press keeps the fields of the one it was for.
onRequest("before:request", (ctx) => {
  const source = ctx.sourceElement;
  if (!source.isConnected || !pressedBy(ctx)) return;
  pressedBy(ctx).classList.add("pressed"); // The last swap wiped it.
  if (source.matches("a")) ctx.request.action = source.href;
  else if (ctx.request.method === "GET") {
    const address = new URL(ctx.request.action, location.href);
    for (const { name, value } of source.querySelectorAll("input[type=hidden]")) {
      if (address.searchParams.getAll(name).length === 1) address.searchParams.set(name, value);
    }
    ctx.request.action = address.href;
  }
});

const release = () => all(".pressed").map((control) => control.classList.remove("pressed"));
onRequest("finally:request", (ctx) => pressedBy(ctx)?.classList.remove("pressed"));
on("settled", ({ detail }) => detail.sourceElement.id === "checker" || release());

onRequest("before:swap", (ctx) => (ctx.screenBefore = screen()));
onRequest("after:swap", (ctx) => {
  if (!pressedBy(ctx) && screen() !== ctx.screenBefore) changedAt = Date.now();
});

// The same for links and forms that load a whole page.
on("submit", (event) => {
  if (event.defaultPrevented || !event.submitter) return;
  event.submitter.classList.add("pressed");
  leavingAt = Date.now();
});
on("click", (event) => {
  const elsewhere = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!elsewhere) event.target.closest("a[href^='/']:not([target], [download])")?.classList.add("pressed");
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  leavingAt = 0;
  release();
});
