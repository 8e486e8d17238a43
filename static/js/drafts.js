// Typed text stays in its box, through swaps and reloads, until the server has taken it.
// A box is known by its data-draft, or else by its form's address and its own id.
import { all, kept, on, one, onRequest } from "./page.js";

const BOXES = "form :is(textarea, input:not([type]))[name]:not([readonly])";

export const drafts = kept("drafts", {});
const keyOf = (box) => box.dataset.draft ?? `${box.form.getAttribute("action")}#${box.id}`;
const plain = (text) => text.trim().split(/\s+/).join(" ");

function mark(box) {
  box.form.classList.toggle("drafting", Boolean(box.dataset.draft && drafts.value[keyOf(box)]));
  const counter = one(`[data-counts="${box.id}"]`);
  if (!counter) return;
  const length = [...plain(box.value)].length;
  counter.textContent = length ? `${length} / ${counter.dataset.most}` : "";
  counter.classList.toggle("error", length > counter.dataset.most);
}

export function discard(key) {
  delete drafts.value[key];
  drafts.save();
}

function restore() {
  // A pupil's page says what has arrived, which settles a press whose reply was lost.
  const { drafts: prefix, receipts } = one("[data-receipts]")?.dataset ?? {};
  for (const [step, text] of Object.entries(JSON.parse(receipts ?? "{}"))) {
    if (plain(drafts.value[prefix + step]?.text ?? "") === text) discard(prefix + step);
  }
  for (const box of all(BOXES)) {
    const key = keyOf(box);
    const draft = drafts.value[key];
    // A link that brings other text for a box wins over an old draft.
    const stands = draft && (box.dataset.draft || box.key || [draft.over, ""].includes(box.defaultValue));
    const text = stands ? draft.text : box.defaultValue;
    const inUse = box === document.activeElement && (box.key ?? key) === key;
    if (box.value !== text && (stands || !inUse)) {
      const opening = !box.key;
      box.value = text;
      if (stands && opening) box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    box.key = key;
    mark(box);
  }
}

function note(box) {
  const key = keyOf(box);
  const over = drafts.value[key]?.over ?? box.defaultValue;
  const prompt = drafts.value[key]?.prompt ?? box.labels[0]?.textContent;
  drafts.value[key] = { text: box.value, over, prompt };
  if (box.dataset.draft && !box.value.trim()) delete drafts.value[key];
  drafts.save();
  mark(box);
}

on("input", ({ target }) => target.matches(BOXES) && note(target));

const contents = (form) => all(BOXES).flatMap((box) => (box.form === form ? [[keyOf(box), box.value]] : []));
onRequest("config:request", (ctx) => (ctx.texts = contents(ctx.request.form)));
onRequest("before:swap", (ctx) => {
  if (ctx.response.status >= 400) return;
  for (const [key, text] of ctx.texts) if (drafts.value[key]?.text === text) discard(key);
});
onRequest("after:swap", restore);
// A form that loads a whole page gets its text back from the server if it is refused.
on("submit", (event) => event.defaultPrevented || contents(event.target).map(([key]) => discard(key)));

// Someone quick may have typed before this module ran.
for (const box of all(BOXES)) if (box.value !== box.defaultValue && box === document.activeElement) note(box);
setTimeout(restore);
