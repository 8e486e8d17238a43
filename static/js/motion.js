// Card motion. The server sends the cards where they end up; this plays each one in from where it was.
// Nothing waits for an animation: the next swap just starts from wherever the cards have got to.
import { on } from "./page.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
const TIMING = { duration: 320, easing: "cubic-bezier(.3, .6, .3, 1)", fill: "backwards" };
const faceUp = (card) => card.dataset.face === "up";
const centre = (element) => {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2 + scrollX, y: box.y + box.height / 2 + scrollY, height: box.height };
};
const survey = () => {
  const packet = document.getElementById("packet");
  if (!packet || still.matches) return null;
  const keys = packet.dataset.order.split(" ");
  const cards = [...packet.querySelectorAll(".piece")].map((piece, index) => [
    keys[index],
    {
      piece,
      index,
      art: piece.querySelector("use").href.baseVal,
      up: faceUp(piece.firstElementChild),
      ...centre(piece),
    },
  ]);
  return { identity: packet.dataset.packet, dealt: packet.matches(".dealt"), cards: new Map(cards) };
};

const playing = [];
const play = (piece, frames, timing) => {
  playing.push(piece.animate(frames, { ...TIMING, ...timing }));
  return playing.at(-1);
};

const slide = (piece, x, y, arc) =>
  play(piece, { transform: [`translate(${x}px, ${y}px)`, `translate(${x / 2}px, ${y / 2 - arc}px)`, "none"] });

// Turning about the point halfway between the old place and the new makes a block go over as one.
const turn = (piece, oldArt, x, y, timing) => {
  const oldFace = piece.firstElementChild.cloneNode(true);
  oldFace.firstElementChild.setAttribute("href", oldArt);
  oldFace.classList.add("behind");
  oldFace.setAttribute("aria-hidden", "true");
  piece.append(oldFace);
  const pose = (lift, angle) => `translate(${x / 2}px, ${lift}px) rotateY(${angle}deg) translateX(${-x / 2}px)`;
  const animation = play(piece, { transform: [pose(y, 180), pose(0, 0)] }, { easing: "ease-in-out", ...timing });
  animation.onfinish = animation.oncancel = () => oldFace.remove();
};

let before = null;
on("htmx:before:swap", () => {
  before = survey();
});

on("htmx:after:swap", () => {
  if (!before) return;
  for (const animation of playing.splice(0)) animation.cancel();
  const now = survey();
  if (!now) return;
  const size = now.cards.size,
    [top] = now.cards.values();
  const fresh = now.identity !== before.identity,
    finishing = now.dealt && !before.dealt;
  for (const [key, { piece, index, up, x, y, height }] of now.cards) {
    const old = before.cards.get(key),
      stagger = (220 * index) / size;
    if (fresh || finishing) {
      if (!fresh && old.up !== up) turn(piece, old.art, 0, 0, { delay: 380 + stagger });
      play(piece, { translate: [`${top.x - x}px ${top.y - y}px`, "0 0"] }, { delay: stagger / 2 });
    } else if (old.up !== up) turn(piece, old.art, old.x - x, old.y - y);
    // The block that is cut to the bottom arcs over the cards that slide up to the top.
    else if (old.index !== index) slide(piece, old.x - x, old.y - y, old.index < index ? height / 3 : 0);
  }
});
