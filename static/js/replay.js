// A replay's autoplay presses Next on a timer. Any other press stops it.
import { on, one } from "./page.js";

const control = (id) => document.getElementById(id);
const atEnd = () => control("next").matches("[aria-disabled]");
let timer = null;
// A slow reply holds the next step back, so that each is seen.
const tick = () => (atEnd() ? run(false) : one(".pressed") || control("next").click());
const run = (playing) => {
  clearInterval(timer);
  timer = playing ? setInterval(tick, 850) : null;
  control("autoplay").textContent = control("autoplay").dataset[playing ? "pause" : "play"];
};
on("click", ({ target, isTrusted }) => {
  if (target.id === "autoplay") {
    run(!timer);
    if (timer) control(atEnd() ? "first" : "next").click();
  } else if (timer && isTrusted && target.closest(".transport, #scrubber, #culprit")) run(false);
});
on("keydown", ({ key }) => timer && /^(Arrow|Home|End)/.test(key) && run(false));
// A slider that has been dragged no longer follows its value attribute.
on("htmx:after:swap", ({ detail: { ctx } }) => {
  if (control("scrubber") && ctx.sourceElement.id !== "scrubber") control("step").value = control("step").defaultValue;
});
