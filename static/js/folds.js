// Folding by hand. Drag a pile across a line, or tap beside a line, and that side goes over. A gesture only presses
// the button that the server drew for that fold.
import { creaseOf, Leaf, measure, snapshot } from "./leaf.js";
import { all, on, one } from "./page.js";
import { still } from "./poses.js";
import { press } from "./presses.js";

const SLOP = 8; // Pixels that a tap may wander.
const HOLD = 150; // Milliseconds: a finger that rests this long is not about to scroll.
const ENOUGH = 60; // Degrees from which a leaf that is let go falls over.

// The leaf that is in the air, if any. static/js/runs.js lands it.
export const air = { leaf: null };
export function clearAir() {
  air.leaf?.remove();
  air.leaf = null;
}

let grip = null; // The touch in progress.
let dragged = false; // The click that ends a drag is not a tap.

const buttons = () => all("#cloth .rail button");
const foldable = (target) => target.closest?.("#cloth .sheet") && buttons().length && !one(".rail .pressed");

// Each fold, with how far a point on the page lies from its line: ahead of it if the point is on the side that goes.
const foldsFrom = (grid, { pageX, pageY }) =>
  buttons().map((button) => {
    const crease = creaseOf(button.id, grid);
    const reach = (crease.hinge - (crease.across ? pageX - grid.x : pageY - grid.y)) * crease.way;
    return { ...crease, button, reach };
  });
const nearest = (folds) => folds.filter(({ reach }) => reach >= 0).sort((a, b) => a.reach - b.reach)[0];
const tapped = (event) => event.target.closest(".rail button") ?? nearest(foldsFrom(measure(), event))?.button;

// Lifts the piles that a button would send over.
let previewed = null;
function preview(button) {
  if (button === previewed) return;
  previewed = button;
  const goes = button && creaseOf(button.id, measure()).goes;
  all("#cloth .sheet li").forEach((square, index) => {
    square.classList.toggle("raised", Boolean(goes?.(index)));
  });
}
on("focusin", ({ target }) => preview(target.matches(".rail :focus-visible") ? target : null));
on("htmx:after:swap", () => preview(null));

on("pointerdown", (event) => {
  dragged = false;
  if (!foldable(event.target) || !event.isPrimary || event.button) return;
  clearAir();
  const { pointerId, pageX, pageY, timeStamp } = event;
  const grid = snapshot();
  const knob = event.target.closest(".rail button");
  grip = { pointerId, pageX, pageY, timeStamp, grid, knob, folds: foldsFrom(grid, event) };
  preview(tapped(event));
});

// The fold that a drag begins. A prompt stroke up or down belongs to the page, unless the page can't go that way.
function begun({ pointerType, timeStamp }, dx, dy) {
  const across = Math.abs(dx) > Math.abs(dy);
  const room = dy > 0 ? scrollY : document.documentElement.scrollHeight - innerHeight - scrollY;
  if (pointerType === "touch" && !across && !grip.knob && room > SLOP && timeStamp - grip.timeStamp < HOLD) return null;
  const ahead = grip.folds.filter((fold) => fold.across === across && fold.way === Math.sign(across ? dx : dy));
  // A finger on a line, or on its button, may be a little past it.
  const past = grip.knob ? 22 : SLOP;
  return nearest(ahead.map((fold) => ({ ...fold, reach: fold.reach + past })));
}

on("pointermove", (event) => {
  if (event.pointerId !== grip?.pointerId) {
    if (event.pointerType === "mouse") preview(foldable(event.target) && !air.leaf ? tapped(event) : null);
    return;
  }
  const [dx, dy] = [event.pageX - grip.pageX, event.pageY - grip.pageY];
  if (!grip.fold) {
    if (Math.hypot(dx, dy) < SLOP) return;
    dragged = true;
    grip.fold = begun(event, dx, dy);
    preview(still.matches ? grip.fold?.button : null);
    if (!grip.fold) return letGo();
    if (!still.matches) air.leaf = new Leaf(grip.grid, grip.fold.button.id);
  }
  // The point that was taken hold of stays under the finger, as it swings about the line.
  const { across, way, reach, pitch } = grip.fold;
  const share = ((across ? dx : dy) * way) / Math.max(reach, pitch * 0.7);
  grip.angle = (Math.acos(Math.max(-1, Math.min(1, 1 - share))) * 180) / Math.PI;
  air.leaf?.show(grip.angle);
});

on("touchmove", (event) => grip?.fold && event.cancelable && event.preventDefault(), { passive: false });
on("contextmenu", (event) => grip && event.preventDefault());

function letGo(event) {
  const { fold, angle } = grip;
  grip = null;
  preview(null);
  if (!fold) return;
  // The press may be refused as a second tap, so the leaf starts back, and only a request sends it over.
  air.leaf?.fall(false, clearAir);
  if (event && angle > ENOUGH) press(fold.button, event);
}
on("pointercancel", ({ pointerId }) => pointerId === grip?.pointerId && letGo());
on("pointerup", (event) => event.pointerId === grip?.pointerId && letGo(event));
on("keydown", ({ key }) => {
  dragged = key === "Escape" && Boolean(grip);
  if (dragged) letGo();
});

addEventListener(
  "click",
  (event) => {
    if (!event.isTrusted || !event.target.closest("#cloth .sheet")) return;
    if (dragged) {
      event.preventDefault();
      event.stopPropagation();
    } else if (foldable(event.target) && !event.target.closest("button")) press(tapped(event), event);
  },
  true,
);
