// The table's ending: deal a row, turn the even cards, count the face-up ones, and only then open the prediction.
// The server has sent the result, and a screen reader has it at once. This only holds it back from the eye.
import { deal, endings } from "./motion.js";
import { all, on, one } from "./page.js";
import { play, rest } from "./poses.js";

let envelope = null; // The sealed one, which the reply has taken away.

const make = (tag, className, textContent) =>
  Object.assign(document.createElement(tag), { className, textContent, ariaHidden: "true" });

function end() {
  one(".calling")?.remove();
  envelope?.remove();
  document.body.classList.remove("finale");
}

endings.finish = (now, olds) => {
  const size = now.cards.length;
  const up = now.cards.filter(({ face }) => face === "up");
  const [dealing, turning] = [Math.min(100 * size, 1800), Math.min(140 * size, 2200)];
  const beat = Math.min(340, 2400 / up.length);
  const counting = dealing + turning + 600;
  const opening = counting + beat * up.length + 450;
  const words = one("#hint").dataset;
  const call = make("span", "calling", words.dealing);
  // The words keep the cards' clock, not a timer's, so that they stay in step on a slow phone.
  const at = (duration, action) => play(call, null, { duration }).addEventListener("finish", action);
  const say = (time, text) => at(time, () => call.replaceChildren(text));

  document.body.classList.add("finale");
  one("#hint").append(call);
  if (envelope) one("#prediction").append(envelope);
  deal(now, olds, { dealing, turning });
  say(dealing + 250, words.turning);
  up.forEach(({ piece }, index) => {
    const delay = counting + beat * index;
    const number = piece.appendChild(make("b", "counted", index + 1));
    play(number, { scale: [0, 1.5, 1] }, { delay });
    play(piece, { translate: ["0 0", "0 -10%", "0 0"] }, { delay, fill: "none" });
    say(delay, words.counting.replace("#", index + 1));
  });
  if (envelope) {
    const frames = { scale: [1, 1.2, 1.2], transform: ["none", "none", "rotateX(90deg)"] };
    play(envelope, frames, { delay: opening - 450, duration: 450, fill: "both" });
  }
  at(opening, end);
};

on("htmx:before:swap", () => {
  end();
  envelope = one("#prediction .envelope")?.cloneNode(true);
  envelope?.setAttribute("aria-hidden", "true");
});

// Nobody has to sit through it.
function skip(event) {
  if (!one(".calling") || (event.type === "click" && !event.target.closest("#packet, #prediction"))) return;
  rest(all("#packet .piece"));
  end();
}
on("click", skip);
on("keydown", (event) => ["Escape", "Tab"].includes(event.key) && skip(event));
