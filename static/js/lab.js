// The lab's workbench: its controls show what the server holds, and a card can be dragged to its place.
import { all, on, one, onRequest, pressedBy } from "./page.js";
import { press } from "./presses.js";

// A morph changes attributes, which a menu or a tick no longer follows once it has been used.
function settle() {
  for (const option of all("#bench option")) option.selected = option.defaultSelected;
  for (const box of all("#bench .chip input")) box.checked = box.defaultChecked;
}
addEventListener("pageshow", () => setTimeout(settle));

onRequest("after:swap", (ctx) => {
  settle();
  const shown = pressedBy(ctx)?.dataset.shows;
  const place = shown ? one(`#${shown}`) : one(".part[autofocus]")?.parentElement;
  place?.scrollIntoView({ block: "nearest" });
  if (shown) one("#table-on")?.focus({ preventScroll: true });
});

let drag = null;

function letGo() {
  drag?.card.style.removeProperty("translate");
  drag?.card.classList.remove("dragged");
  drag = null;
}

on("pointerdown", ({ target, clientX, clientY }) => {
  const card = target.closest(".stacking button");
  drag = card && { card, x: clientX, y: clientY };
});
on("pointermove", ({ clientX, clientY }) => {
  if (!drag) return;
  const [x, y] = [clientX - drag.x, clientY - drag.y];
  drag.moved ||= Math.hypot(x, y) > 12;
  if (!drag.moved) return;
  drag.card.classList.add("dragged");
  drag.card.style.translate = `${x}px ${y}px`;
});
on("pointercancel", letGo);
on("pointerup", ({ clientX, clientY }) => {
  const { card, moved } = drag ?? {};
  letGo();
  const place = moved
    ? all(".stacking button").indexOf(document.elementFromPoint(clientX, clientY)?.closest("button"))
    : -1;
  if (place < 0) return;
  one("#put").value = `${card.value.replace("pick", "put")}.${place}`;
  press(one("#put"));
});
