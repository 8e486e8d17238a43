// Gestures on a packet in the hand. Drag cards off it to cut, or flick its top card to turn two. A gesture only
// presses the button that the server drew, and the cards stay lifted until the reply says where they go.
import { all, on, one, onRequest, pressedBy } from "./page.js";
import { aside, between, inPile, play, poseOf, rest, still, styleFor } from "./poses.js";
import { press } from "./presses.js";

const SLOP = 8; // Pixels that a finger moves before the cards follow it,
const CLEAR = 24; // that make it more than a tap,
const GATHER = 70; // and over which the lifted cards close up.
const FLICK = 280; // Milliseconds: a quicker stroke is a flick,
const HOLD = 200; // and a finger that rests this long is not about to scroll.

const pieces = () => all("#packet.in-hand .piece");
const control = (move) => one("#packet").closest("form")?.querySelector(`[name=move][value=${move}]`);
const offered = (move) => (control(move)?.matches("[aria-disabled=true]") ? null : control(move));

let grip = null; // The touch in progress.
let draggedAt = -Infinity; // The click that ends a drag is not a tap.

// Takes the top cards from wherever they are to the poses that `place` gives them, and the rest home.
function lift(count, place, duration = 160) {
  const cards = pieces();
  const from = cards.map(poseOf);
  rest(cards);
  const homes = cards.map(poseOf);
  cards.forEach((piece, index) => {
    const home = homes[index];
    const style = styleFor(home, index < count ? place(home, index) : home);
    if (index < count) Object.assign(piece.style, style);
    const moves = index < count || Math.hypot(from[index].x - home.x, from[index].y - home.y) > 1;
    if (moves && duration && !still.matches) play(piece, [styleFor(home, from[index]), style], { duration });
  });
  return homes;
}

const raised = (home) => ({ ...home, x: home.x + 6, y: home.y - 10 });

function follow() {
  const { count, homes, dx, dy, cards } = grip;
  const gathered = Math.min(1, Math.hypot(dx, dy) / GATHER);
  const held = homes[count - 1];
  for (let index = 0; index < count; index++) {
    const pile = inPile(held, index - count + 1, count);
    const pose = between(raised(homes[index]), pile, gathered);
    Object.assign(cards[index].style, styleFor(homes[index], { ...pose, x: pose.x + dx, y: pose.y + dy }));
  }
}

// For the first half of a move the slots are stacked in their old order, which must not decide what is touched.
function slotUnder({ target, clientX, clientY }) {
  const restacked = all("#packet li").flatMap((slot) => slot.getAnimations());
  for (const animation of restacked) animation.cancel();
  return (restacked.length ? document.elementFromPoint(clientX, clientY) : target)?.closest("li");
}

on("pointerdown", (event) => {
  draggedAt = -Infinity;
  const packet = event.target.closest("#packet.in-hand");
  if (!packet || !event.isPrimary || event.button) return;
  const squared = packet.dataset.look === "squared";
  const count = [...packet.children].indexOf(slotUnder(event)) + 1 || Number(squared);
  const [cut, turn] = [offered(`c${count}`), (squared || count === 1) && offered("t2")];
  if (!count || !(cut || turn)) return;
  const { pointerId, pageX, pageY, timeStamp } = event;
  grip = { pointerId, pageX, pageY, timeStamp, count, turns: turn, dx: 0, dy: 0, cards: pieces() };
  grip.homes = lift(count, raised, 90);
});

on("pointermove", (event) => {
  if (event.pointerId !== grip?.pointerId) return;
  const [dx, dy] = [event.pageX - grip.pageX, event.pageY - grip.pageY];
  Object.assign(grip, { dx, dy, far: grip.far || Math.hypot(dx, dy) >= CLEAR });
  if (!grip.since) {
    if (Math.hypot(dx, dy) < SLOP) return;
    // A prompt stroke up or down belongs to the page, unless the page can't go that way.
    const upright = Math.abs(dy) > Math.abs(dx) && (dy < 0 || scrollY > 0);
    if (event.pointerType === "touch" && upright && event.timeStamp - grip.timeStamp < HOLD) return letGo();
    grip.since = event.timeStamp;
    rest([]);
    document.documentElement.classList.add("dragging");
  }
  follow();
});

on("touchmove", (event) => grip?.since && event.cancelable && event.preventDefault(), { passive: false });
on("contextmenu", (event) => grip && event.preventDefault());

function letGo() {
  grip = null;
  document.documentElement.classList.remove("dragging");
  // A tap's click comes a moment later, and carries on from here.
  requestAnimationFrame(() => grip || one(".pressed") || lift(0));
}

on("pointercancel", ({ pointerId }) => pointerId === grip?.pointerId && letGo());
on("pointerup", (event) => {
  if (event.pointerId !== grip?.pointerId) return;
  const { since, dx, dy, far, turns, count } = grip;
  letGo();
  if (!since) return;
  draggedAt = event.timeStamp;
  if (far && Math.hypot(dx, dy) < CLEAR) return; // The cards were put back.
  const cut = offered(`c${count}`);
  const button = far && turns && (event.timeStamp - since < FLICK || !cut) ? offered("t2") : cut;
  if (button) press(button, event);
});

addEventListener(
  "click",
  (event) => {
    if (event.timeStamp - draggedAt > HOLD || !event.isTrusted || !event.target.closest("#packet")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

// However a move was pressed, its first half is played while the server is asked for the second.
onRequest("before:request", (ctx) => {
  const pressed = pressedBy(ctx);
  if (grip || still.matches || !pieces().length || !pressed) return;
  const [, kind, count] = pressed.value?.match(/^([ct])(\d+)$/) ?? [];
  if (kind === "c") {
    const clear = aside(one("#packet"), pieces()[0].offsetWidth);
    lift(count, (_, index) => inPile(clear, index, count), 260);
  } else if (kind) lift(count, (home) => ({ ...home, y: home.y - home.width / 4, width: home.width * 1.05 }));
  else if (pressed.matches("[data-lifts]")) lift(Infinity, (home) => ({ ...home, y: home.y - 12 }));
});

// A reply may come in the middle of the next drag, which goes on with the cards that are now in those places.
onRequest("after:swap", () => {
  if (!grip) return;
  grip.cards = pieces();
  if (grip.cards.length !== grip.homes.length) return letGo();
  grip.homes = lift(grip.count, raised, 0);
  if (grip.since) follow();
});

// Without a reply, the cards go back.
onRequest("finally:request", () => grip || (one("#packet.in-hand .piece[style*=translate]") && lift(0)));
