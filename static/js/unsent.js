// A pupil's draft whose question has left the screen waits below it, to be sent or discarded.
import { discard, drafts } from "./drafts.js";
import htmx from "./htmx.js";
import { on, one, onRequest } from "./page.js";

const shelf = one("#unsent");
const prefix = shelf.dataset.drafts;
const boxIn = (place, key) => one(`${place} [data-draft="${key}"]`);

function shelve(key, { text, prompt }) {
  const form = shelf.querySelector("template").content.querySelector("form").cloneNode(true);
  const { step, answer } = form.elements;
  step.value = key.slice(prefix.length);
  form.id = `unsent-${step.value}`;
  form.querySelector("label span").textContent = prompt;
  answer.dataset.draft = key;
  answer.value = text;
  shelf.append(form);
  htmx.process(form);
}

function arrange({ typingIn, caret } = {}) {
  for (const box of shelf.querySelectorAll("textarea")) {
    if (!drafts.value[box.dataset.draft] || boxIn("#app", box.dataset.draft)) box.form.remove();
  }
  for (const [key, draft] of Object.entries(drafts.value)) {
    if (key.startsWith(prefix) && !boxIn("body", key)) shelve(key, draft);
  }
  const box = typingIn && boxIn("body", typingIn);
  if (box && box !== document.activeElement) {
    box.focus({ preventScroll: true });
    box.setSelectionRange(caret, caret);
  }
}

onRequest("before:swap", (ctx) => {
  ctx.typingIn = document.activeElement.dataset.draft;
  ctx.caret = document.activeElement.selectionEnd;
});
onRequest("after:swap", arrange);
on("click", ({ target }) => {
  if (!target.matches("#unsent [type=button]")) return;
  discard(target.form.elements.answer.dataset.draft);
  arrange();
  one("#app").focus({ preventScroll: true });
});
setTimeout(arrange);
