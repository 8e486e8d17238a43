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

function move(before, now) {
  const step = now.count - before.count;
  const [, kind, digits] = (step === 1 && now.move.match(/(\D+)(\d*)/)) || [];
  const [count, size] = [Number(digits), now.cards.length];
  const olds = origins(before, now, kind, count);
  const inHand = now.look !== "row" && now.look === before.look;
  const closed = now.look === "squared";
  const clear = aside(now.element, now.cards[0].pose.width);
  for (const card of now.cards) {
    const { index, pose } = card;
    const old = olds[index];
    const inBlock = old.index < count;
    const turned = closed ? (kind === "t" && inBlock) || (kind === "piles" && old.index % 2) : old.face !== card.face;
    const timing = { duration: inHand ? 400 : 320 };
    let via = [];
    if (kind === "piles" || (kind === "r" && inBlock)) {
      // These are dealt off one at a time: into two piles, or one.
      const side = kind === "piles" ? (old.index % 2) - 0.5 : 0;
      const pile = inPile({ ...clear, x: clear.x + (side - closed * 0.6) * pose.width * 1.3 }, index, size);
      const wait = (0.45 * old.index) / (count || size);
      const stops = [0, wait, wait + 0.2, 0.75, 1];
      const frames = [old.pose, old.pose, pile, pile, pose].map((each) => styleFor(pose, each));
      play(
        card.piece,
        frames.map((frame, stop) => ({ ...frame, offset: stops[stop] })),
        { duration: 900, easing: "linear" },
      );
      restack(card, old, 1800 * (wait + 0.1));
      if (turned) turn(card, old, { delay: 580 });
      continue;
    }
    if (inHand && kind === "c" && inBlock) via = [inPile(clear, old.index, count)];
    else if (inHand && !turned && Math.abs(old.index - index) > 3) {
      // The rest slide round the fan, not across it.
      via = [1, 2, 3].map((part) => now.cards[Math.round(old.index + ((index - old.index) * part) / 4)].pose);
    } else if (turned ? inHand : old.index < index) {
      via = [{ ...between(old.pose, pose, 0.5), y: Math.min(old.pose.y, pose.y) - pose.width / 3 }];
    }
    if (via.length && inHand) timing.easing = "ease-in-out";
    if (inHand && inBlock) restack(card, old, timing.duration);
    if (turned) turn(card, old, timing);
    if (via.length || Object.keys(pose).some((key) => Math.abs(pose[key] - old.pose[key]) > 0.5)) {
      const animation = travel(card, [old.pose, ...via], timing);
      if (closed && kind === "c" && !old.index) cover(card, old, "before", animation);
    }
  }
}

let before = null;
on("htmx:before:swap", () => {
  before = survey();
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
