// Motion on the cloth: folds go over, and dealt cards fly to their places. One packet is left to motion.js.
import { air, clearAir } from "./folds.js";
import { Leaf, middleOf, snapshot } from "./leaf.js";
import { all, one, onRequest, pressedBy } from "./page.js";
import { play, poseOf, still, styleFor } from "./poses.js";

const DEALING = 420; // Milliseconds from the first card of a deal to the last.

function survey() {
  const packet = one("#cloth") ? one("#cloth #packet") : one("#packet");
  const cloth = one("#cloth") ?? packet;
  if (!cloth || still.matches) return null;
  const keys = packet?.dataset.order?.split(" ");
  const cards = [...cloth.querySelectorAll(".piece")].map((piece, index) => {
    const { key = keys?.[index], place = index + 1 } = piece.dataset;
    const art = piece.firstElementChild;
    return { piece, key, place: Number(place), face: art.dataset.face, art: art.cloneNode(true), pose: poseOf(piece) };
  });
  return { ...cloth.dataset, packet, cards, grid: snapshot() };
}

function fly({ piece, pose, face }, old, delay, height) {
  const timing = { delay, duration: 380, easing: "cubic-bezier(.4, .1, .3, 1)" };
  const layer = height ? { zIndex: height } : {};
  play(
    piece,
    [old.pose, pose].map((each) => ({ ...styleFor(pose, each), ...layer })),
    timing,
  );
  if (!old.face || !face || old.face === face) return;
  const turning = play(
    piece,
    { transform: ["rotateY(180deg)", "rotateY(0deg)"] },
    { ...timing, easing: "ease-in-out" },
  );
  old.art.classList.add("behind");
  old.art.setAttribute("aria-hidden", "true");
  piece.append(old.art);
  turning.onfinish = turning.oncancel = () => old.art.remove();
}

// Rows and two piles are dealt a card at a time. A group goes as one.
function deal(before, now) {
  const oldOf = ({ key, place }) =>
    before.cards.find((old) => (key && old.key ? old.key === key : old.place === place)) ?? before.cards[0];
  const far = ([{ pose }, old]) => Math.hypot(pose.x - old.pose.x, pose.y - old.pose.y) > pose.width / 3;
  const pairs = now.cards.map((card) => [card, oldOf(card)]).sort(([, a], [, b]) => a.place - b.place);
  const singly = now.kind === "grid" || now.kind === "piles";
  const dealt = singly ? pairs.filter(([{ piece }]) => !piece.closest(".stock")).filter(far) : [];
  for (const pair of pairs) {
    const turn = dealt.indexOf(pair);
    const delay = turn < 0 ? 0 : turn * Math.min(70, DEALING / dealt.length);
    fly(...pair, delay, turn < 0 || now.kind === "piles" ? 0 : 60 - turn);
  }
}

// The leaf has landed, and the page has its new grid: the piles rise, or the last pile is picked up.
function land() {
  const [middle, keys] = [middleOf(air.leaf.grid), air.leaf.keys];
  clearAir();
  const now = survey();
  if (!now) return;
  if (!now.fold || !now.grid) {
    for (const card of now.cards) fly(card, { pose: middle }, (200 * card.place) / now.cards.length);
    return;
  }
  const home = middleOf(now.grid);
  play(one("#cloth .sheet"), [styleFor(home, middle), styleFor(home, home)]);
  for (const pile of all("#cloth .pile")) {
    const pieces = [...pile.querySelectorAll(".piece")];
    const landed = pieces.filter((piece) => keys.includes(piece.dataset.key));
    const rise = landed.length && pieces[0].offsetTop - landed[0].offsetTop;
    if (!rise) continue;
    for (const piece of landed) play(piece, { translate: [`0 ${rise}px`, "0 0"] }, { duration: 200 });
    play(pile.querySelector("b"), { scale: [0.5, 1.5, 1] });
  }
}

function sendOver(leaf) {
  air.leaf = leaf;
  leaf.fall(true, () => {
    leaf.flat = true;
    if (leaf.answered) land();
  });
}

// However a fold was pressed, it goes over while the server is asked.
onRequest("before:request", (ctx) => {
  const button = pressedBy(ctx);
  if (still.matches || !button?.matches(".rail button")) return;
  if (air.leaf?.id !== button.id || air.leaf.answered) clearAir();
  ctx.leaf = air.leaf ?? new Leaf(snapshot(), button.id);
  sendOver(ctx.leaf);
});

let before = null;
onRequest("before:swap", () => {
  before = survey();
});

onRequest("after:swap", (ctx) => {
  if (ctx.hx?.retarget) return;
  if (ctx.leaf && ctx.leaf === air.leaf) {
    ctx.leaf.answered = true;
    if (ctx.leaf.flat) land();
    return;
  }
  const now = before && survey();
  if (now && now.count === before.count && now.kind === before.kind) return;
  clearAir();
  if (!now || (now.packet && before.packet) || now.cards.length !== before.cards.length) return;
  const step = now.count - before.count;
  if (step === 1 && now.fold && before.grid) {
    sendOver(Object.assign(new Leaf(before.grid, now.fold), { answered: true }));
  } else if (step === -1 && before.fold && now.grid) {
    air.leaf = new Leaf(now.grid, before.fold);
    air.leaf.show(180, 1);
    if (before.grid) air.leaf.shrinkFrom(middleOf(before.grid).width);
    air.leaf.fall(false, clearAir);
  } else deal(before, now);
});

// Without a reply, the leaf goes back.
onRequest("finally:request", ({ leaf }) => leaf && leaf === air.leaf && !leaf.answered && leaf.fall(false, clearAir));
