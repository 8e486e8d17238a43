// Card motion. The server sends the cards where they end up; this plays each one in from where it was.
// Nothing waits for an animation: the next swap just starts from wherever the cards have got to.
import { all, on, one } from "./page.js";
import { aside, between, inPile, play, poseOf, rest, still, styleFor } from "./poses.js";

function survey() {
  const packet = one("#packet");
  if (!packet || still.matches) return null;
  const keys = packet.dataset.order?.split(" ");
  const cards = all("#packet .piece").map((piece, index) => {
    const art = piece.firstElementChild;
    return { piece, index, key: keys?.[index], art: art.cloneNode(true), face: art.dataset.face, pose: poseOf(piece) };
  });
  return { ...packet.dataset, element: packet, dealt: packet.matches(".dealt"), cards };
}

// Moves a card through some poses to its home.
const travel = ({ piece, pose }, path, timing) =>
  play(
    piece,
    [...path, pose].map((each) => styleFor(pose, each)),
    timing,
  );

// Shows a card's old side, on its back or its front, until an animation is over.
function cover({ piece }, { art }, side, animation) {
  art.classList.add(side);
  art.setAttribute("aria-hidden", "true");
  piece.append(art);
  animation.onfinish = animation.oncancel = () => art.remove();
}

// The card lifts as it goes over.
function turn(card, old, timing) {
  const transform = [180, 90, 0].map((angle) => `translateZ(${angle === 90 ? 70 : 0}px) rotateY(${angle}deg)`);
  cover(card, old, "behind", play(card.piece, { transform }, { easing: "ease-in-out", ...timing }));
}

// A card in the hand keeps its old height in the packet for the first half of its way.
function restack({ piece }, old, duration) {
  play(piece.parentNode, { zIndex: [120 - old.index, 120 - old.index] }, { duration: duration / 2 });
}

// Deals the cards out one by one from where they were, then turns those that have changed, one by one.
export function deal(now, olds, { dealing, turning }) {
  const turned = now.cards.filter((card, index) => olds[index].face && olds[index].face !== card.face);
  for (const card of now.cards) {
    const delay = (dealing * card.index) / now.cards.length;
    travel(card, [olds[card.index].pose], { delay });
    restack(card, card, 2 * delay + 320);
    if (dealing > 320) play(card.piece.nextElementSibling, { opacity: [0, 1] }, { delay: dealing });
  }
  turned.forEach((card, count) => {
    turn(card, olds[card.index], { delay: dealing + 320 + (turning * count) / turned.length });
  });
}

// A page may replace this with an ending of its own.
export const endings = { finish: (now, olds) => deal(now, olds, { dealing: 160, turning: 220 }) };

// Which card each one was. In a squared packet only the move says so.
function origins(before, now, kind, count) {
  const { cards } = before;
  if (now.order && before.order) return now.cards.map(({ key }) => cards.find((old) => old.key === key));
  if (kind === "c") return [...cards.slice(count), ...cards.slice(0, count)];
  if (kind === "t" || kind === "r") return [...cards.slice(0, count).reverse(), ...cards.slice(count)];
  if (kind !== "piles") return cards;
  return [...cards.filter(({ index }) => index % 2), ...cards.filter(({ index }) => !(index % 2)).reverse()];
}

// Counts a card off on to a pile, in its turn among `count`, and takes it home with the others.
function countOff(card, old, pile, count) {
  const wait = (0.45 * old.index) / count;
  const offsets = [0, wait, wait + 0.2, 0.78, 1];
  const path = [old.pose, old.pose, pile, pile, card.pose];
  const frames = path.map((pose, stop) => ({ ...styleFor(card.pose, pose), offset: offsets[stop] }));
  restack(card, old, 2000 * (wait + 0.1));
  return play(card.piece, frames, { duration: 1000, easing: "linear" });
}

function move(before, now) {
  const [, kind, digits] = (now.count - before.count === 1 && now.move.match(/(\D+)(\d*)/)) || [];
  const count = kind === "piles" ? now.cards.length : Number(digits);
  const olds = origins(before, now, kind, count);
  const inHand = now.look !== "row" && now.look === before.look;
  const closed = now.look === "squared";
  const timing = inHand ? { duration: 380, easing: "ease-in-out" } : {};
  const clear = aside(now.element, now.cards[0].pose.width);

  // The poses that a card passes through.
  function via({ index, pose }, old, turned) {
    if (inHand && kind === "c" && old.index < count) return [inPile(clear, old.index, count)];
    // Cards slide round a fan, not across it.
    if (inHand && Math.abs(old.index - index) > 3) {
      return [1, 2, 3].map((part) => now.cards[Math.round(old.index + ((index - old.index) * part) / 4)].pose);
    }
    const arcs = turned ? inHand : old.index < index;
    return arcs ? [{ ...between(old.pose, pose, 0.5), y: Math.min(old.pose.y, pose.y) - pose.width / 3 }] : [];
  }

  for (const card of now.cards) {
    const [{ pose }, old] = [card, olds[card.index]];
    const inBlock = old.index < count;
    const right = kind === "piles" && old.index % 2;
    const turned = closed ? right || (kind === "t" && inBlock) : old.face !== card.face;
    let animation;
    if (inBlock && (kind === "piles" || kind === "r")) {
      const side = kind === "piles" ? right - 0.5 - 0.6 * closed : 0;
      const pile = inPile({ ...clear, x: clear.x + side * pose.width * 1.25 }, count - old.index, count);
      animation = countOff(card, old, pile, count);
      if (turned) turn(card, old, { delay: 620 });
    } else {
      const path = [old.pose, ...via(card, old, turned)];
      const strays = path.some((each) => Object.keys(pose).some((key) => Math.abs(pose[key] - each[key]) > 0.5));
      animation = strays && travel(card, path, timing);
      if (inHand && inBlock) restack(card, old, timing.duration);
      if (turned) turn(card, old, timing);
    }
    // What was the top card of a squared packet is still seen on its way in.
    if (closed && animation && !turned && !old.index && card.index) cover(card, old, "before", animation);
  }
}

let before = null;
on("htmx:before:swap", () => {
  before = survey();
  for (const art of all("#packet :is(.behind, .before)")) art.remove(); // Or the swap might take one for a card.
});

on("htmx:after:swap", () => {
  rest(all("#packet .piece"));
  const now = before && survey();
  if (!now) return;
  const same = now.cards.length === before.cards.length && now.packet === before.packet;
  const closing = now.look === "squared" && now.cards.length === before.cards.length;
  if (same && now.dealt && !before.dealt && now.order) endings.finish(now, origins(before, now));
  else if (same || closing) move(before, now);
  else {
    const { pose } = (before.look === "squared" ? before : now).cards[0];
    const olds = now.cards.map(() => ({ pose }));
    deal(now, olds, { dealing: before.look === "squared" ? 700 : 160 });
  }
});
