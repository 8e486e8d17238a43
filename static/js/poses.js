// Where cards are. A pose is a card's centre on the page, its angle and its width. A card's slot is its list item,
// which stays where the server put it, and only the piece inside ever leaves that home.
export const still = matchMedia("(prefers-reduced-motion: reduce)");

const angleOf = (element) => Number.parseFloat(getComputedStyle(element).rotate) || 0;

export function poseOf(piece) {
  const box = piece.getBoundingClientRect();
  return {
    x: box.x + box.width / 2 + scrollX,
    y: box.y + box.height / 2 + scrollY,
    angle: angleOf(piece.parentNode) + angleOf(piece),
    width: piece.offsetWidth * (Number.parseFloat(getComputedStyle(piece).scale) || 1),
  };
}

// The styles that show a piece at a pose.
export function styleFor(home, { x, y, angle, width }) {
  const offset = new DOMMatrix().rotate(-home.angle).transformPoint({ x: x - home.x, y: y - home.y });
  return {
    translate: `${offset.x}px ${offset.y}px`,
    rotate: `${angle - home.angle}deg`,
    scale: `${width / home.width}`,
  };
}

export const between = (from, to, share) =>
  Object.fromEntries(Object.keys(from).map((key) => [key, from[key] + (to[key] - from[key]) * share]));

// The pose of one of `count` cards in a loose pile.
export function inPile(top, depth, count) {
  const down = depth * Math.min(2.5, 18 / count);
  return { ...top, x: top.x - down, y: top.y + down / 2, angle: top.angle - down / 3 };
}

// Where the upper part of a cut is held, clear of the rest, before it goes underneath.
export function aside(packet, width) {
  const box = packet.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2 + scrollX, box.y + scrollY];
  if (packet.dataset.look === "squared") return { x: x + width * 0.75, y: y + width * 0.4, angle: 10, width };
  return { x, y: y - width * 0.4, angle: 0, width };
}

const playing = [];

export function play(element, frames, timing) {
  const usual = { duration: 320, easing: "cubic-bezier(.3, .6, .3, 1)", fill: "backwards" };
  playing.push(element.animate(frames, { ...usual, ...timing }));
  return playing.at(-1);
}

// Sends every piece home at once.
export function rest(pieces) {
  for (const animation of playing.splice(0)) animation.cancel();
  for (const piece of pieces) piece.removeAttribute("style");
}
