// Keyboard shortcuts. A key presses the control that names it in aria-keyshortcuts, and a digit cuts.
import { kept, on, one } from "./page.js";
import { press } from "./presses.js";

const letters = kept("shortcuts", "on", "localStorage");
if (one("#shortcuts")) one("#shortcuts").checked = letters.value !== "off";
on("change", ({ target }) => {
  if (target.id !== "shortcuts") return;
  letters.value = target.checked ? "on" : "off";
  letters.save();
});

on("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=checkbox])");
  const switchedOff = event.key?.length === 1 && letters.value === "off";
  if (!event.key || typing || switchedOff || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = /^[1-9]$/.test(event.key)
    ? one(`#packet [value=c${event.key}]`)
    : one(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]`);
  if (control) {
    event.preventDefault();
    press(control);
  }
});
