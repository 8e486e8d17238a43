// Stars ride on their cards through a move, and only then go out or light up, so that a swap is seen.
import { on, one } from "./page.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
const TIMING = { delay: 380, duration: 320, fill: "backwards" };

function survey() {
  const packet = one("#packet.mats");
  if (!packet || still.matches) return null;
  const keys = packet.dataset.order.split(" ");
  return new Map(
    [...packet.querySelectorAll(".piece")].map((piece, index) => [
      `${packet.dataset.packet} ${keys[index]}`,
      { piece, star: piece.querySelector(".star:not([aria-hidden])")?.cloneNode() },
    ]),
  );
}

let before = null;
let playing = [];
on("htmx:before:swap", () => {
  for (const animation of playing) animation.cancel();
  playing = [];
  for (const ghost of document.querySelectorAll("#packet .star[aria-hidden]")) ghost.remove();
  before = survey();
});

on("htmx:after:swap", () => {
  for (const [key, { piece, star }] of (before && survey()) ?? []) {
    const old = before.get(key)?.star;
    if (star && !old) playing.push(piece.querySelector(".star").animate({ scale: [0, 1.5, 1] }, TIMING));
    if (old && !star) {
      old.setAttribute("aria-hidden", "true");
      piece.append(old);
      playing.push(old.animate({ scale: [1, 0] }, TIMING));
      playing.at(-1).onfinish = () => old.remove();
    }
  }
});
