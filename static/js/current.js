// What a control sends is what the screen shows. A form marked data-current sends itself as it is edited, and a
// control marked data-follows, which acts on what the server drew, waits until the page has caught up.
import htmx from "./htmx.js";
import { on, onRequest, outstanding } from "./page.js";

const PAUSE = 300; // Milliseconds after the last keystroke.

let edited = null; // The id of a form with edits that the server has not seen,
let edits = 0; // and a count of them.
let timer, held;

const behind = () => Boolean(edited || outstanding.size);

function send() {
  clearTimeout(timer);
  const form = edited && document.getElementById(edited);
  if (!form) edited = null;
  else if (!outstanding.size) htmx.trigger(form, "submit");
}

export function holdUntilCurrent(control) {
  if (!control.matches("[data-follows]") || !behind()) return false;
  held = control.id;
  control.classList.add("pressed");
  send();
  return true;
}

on("input", ({ target }) => {
  if (!target.form?.matches("[data-current]")) return;
  edited = target.form.id;
  edits += 1;
  document.documentElement.classList.add("stale");
  clearTimeout(timer);
  timer = setTimeout(send, PAUSE);
});

onRequest("config:request", (ctx) => {
  if (ctx.sourceElement.id === edited) ctx.edits = edits;
});

// A reply to older edits would put the controls back as they were, so only the reply to the latest is shown.
onRequest("before:swap", (ctx, event) => {
  if (ctx.edits === edits) edited = null;
  else if (ctx.edits && ctx.sourceEvent.submitter === undefined) event.preventDefault();
});

on("settled", ({ detail: ctx }) => {
  const failed = ctx.unanswered || ctx.hx?.retarget === "#notice";
  if (failed) held = undefined;
  else if (edited) timer = setTimeout(send, ctx.edits ? 0 : PAUSE);
  if (edited) return;
  document.documentElement.classList.remove("stale");
  const control = held && document.getElementById(held);
  held = undefined;
  if (control) setTimeout(() => control.click());
});
