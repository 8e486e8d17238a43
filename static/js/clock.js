// The counting game's clock.
import { one } from "./page.js";

const running = one("[data-running]")?.dataset.running;

function tick() {
  const clock = one("[data-running]");
  const seconds = Number(running) + Math.floor(performance.now() / 1000);
  if (clock) clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

if (running) setInterval(tick, 250);
