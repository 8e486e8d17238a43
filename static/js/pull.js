// The last two presses of a performance, made by hand: a pull across the packet spreads it, and a pull across the
// envelope tears it. --pull goes from 0 to 1 under the finger, and letting go presses the scene's own button.
import { on, one } from "./page.js";
import { press } from "./presses.js";

const FULL = 120; // Pixels of a whole pull,
const ENOUGH = 0.3; // the part of it that counts,
const TAP = 8; // and the pixels that a tap may wander.

let grip = null;

const pulled = ({ clientX }) => Math.min(1, Math.abs(clientX - grip.x) / FULL);

function letGo() {
  grip.element.style.removeProperty("--pull");
  grip.element.classList.remove("pulling");
  grip = null;
}

on("pointerdown", (event) => {
  const element = event.target.closest("[data-pull]");
  if (!element || !event.isPrimary || event.button) return;
  grip = { element, x: event.clientX, y: event.clientY };
  element.classList.add("pulling");
});
on("pointermove", (event) => event.isPrimary && grip?.element.style.setProperty("--pull", pulled(event)));
on("pointercancel", () => grip && letGo());
on("pointerup", (event) => {
  if (!grip) return;
  const meant = pulled(event) >= ENOUGH || Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < TAP;
  letGo();
  if (meant) press(one("#next"), event);
});
