// drafts.js keeps a step's text until it is saved. This keeps its right answer and its place too.
import { all, kept, on, one, onRequest } from "./page.js";

const picks = kept("picks", {});
const keyOf = (form) => form?.getAttribute("action");

on("change", ({ target }) => {
  if (!target.matches("#step-form :is(select, [type=radio])")) return;
  picks.value[keyOf(target.form)] = { ...picks.value[keyOf(target.form)], [target.name]: target.value };
  picks.save();
});

onRequest("before:swap", (ctx) => {
  if (ctx.response.status < 400) delete picks.value[keyOf(ctx.request.form)];
  picks.save();
});

function restore() {
  const form = one("#step-form");
  for (const [name, value] of Object.entries(picks.value[keyOf(form)] ?? {})) form.elements[name].value = value;
  // A swap leaves drawers as they were, but none may hide a refusal or unsaved text.
  for (const each of all(".builder details .error, #step-form details :is(input:not([type]), textarea)")) {
    if (each.matches(".error") || each.value !== each.defaultValue) each.closest("details").open = true;
  }
}
onRequest("after:swap", restore);
setTimeout(restore);
