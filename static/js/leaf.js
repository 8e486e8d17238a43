// A side of the grid going over like a page. The grid itself is hidden meanwhile, and two copies stand in for it: one
// with the piles that stay, and the leaf, with those that go. So the leaf can turn before the server has answered.
import { one } from "./page.js";

const TURN = 420; // Milliseconds for a whole half turn.

export function measure() {
  const sheet = one("#cloth .sheet");
  if (!sheet) return null;
  const { x, y, width, height } = sheet.getBoundingClientRect();
  const rows = sheet.querySelectorAll("ol");
  return { x: x + scrollX, y: y + scrollY, width, height, rows: rows.length, columns: rows[0].children.length };
}

// The grid as it lies now: enough to fold it after it has left the page.
export const snapshot = (grid = measure()) => grid && { ...grid, copy: one("#cloth .sheet").cloneNode(true) };

// The pose of a card in the middle of a grid.
export const middleOf = ({ x, y, width, height, columns }) => ({
  x: x + width / 2,
  y: y + height / 2,
  angle: 0,
  width: (0.86 * width) / columns,
});

// What a fold's id says, in a grid's own measures. `line` counts squares from the left or the top.
export function creaseOf(id, { width, height, rows, columns }) {
  const [, side, digit] = id.split("-");
  const [across, way, count] = [/left|right/.test(side), /left|top/.test(side) ? 1 : -1, Number(digit)];
  const squares = across ? columns : rows;
  const [line, pitch] = [way > 0 ? count : squares - count, (across ? width : height) / squares];
  return {
    across,
    way,
    hinge: line * pitch,
    pitch,
    // How far the folded grid must slide to lie in the middle again.
    slide: (squares / 2 - line - (way * Math.max(count, squares - count)) / 2) * pitch,
    goes: (index) => (across ? index % columns : Math.floor(index / columns)) < line === way > 0,
  };
}

export class Leaf {
  constructor(grid, id) {
    Object.assign(this, { grid, id, crease: creaseOf(id, grid), angle: 0, slid: 0 });
    this.ghost = Object.assign(document.createElement("div"), { className: "ghost" });
    this.ghost.setAttribute("aria-hidden", "true");
    this.ghost.style.height = `${document.documentElement.scrollHeight}px`;
    this.table = this.ghost.appendChild(document.createElement("div"));
    [this.rest, this.leaf] = [false, true].map((goes) => this.copy(goes));
    this.leaf.classList.add("leaf");
    const { across, hinge } = this.crease;
    this.leaf.style.transformOrigin = across ? `${hinge}px 50%` : `50% ${hinge}px`;
    this.sides = [...this.leaf.querySelectorAll(".pile")].map((pile) => {
      const art = pile.querySelector(":scope > .piece use");
      const front = art.getAttribute("href");
      return { pile, art, front, back: front.replace(/#.*/, `#${pile.dataset.under}`) };
    });
    this.keys = [...this.leaf.querySelectorAll(".piece")].map((piece) => piece.dataset.key);
    document.body.append(this.ghost);
    document.documentElement.classList.add("turning");
  }

  copy(goes) {
    const { copy, x, y, width } = this.grid;
    const sheet = copy.cloneNode(true);
    for (const rail of sheet.querySelectorAll(".rail")) rail.remove();
    sheet.querySelectorAll("li").forEach((square, index) => {
      square.classList.remove("raised");
      if (this.crease.goes(index) === goes) return;
      square.firstElementChild.replaceChildren();
      square.firstElementChild.className = "gap";
      square.firstElementChild.style.opacity = goes ? 0 : 0.5;
    });
    Object.assign(sheet.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
    this.table.append(sheet);
    return sheet;
  }

  // Shows the leaf at an angle from 0 to 180, with a share of the slide to the middle made.
  show(angle, slid = 0) {
    const { across, way, slide } = this.crease;
    const over = angle > 90;
    if (over !== this.angle > 90) {
      this.leaf.classList.toggle("over", over);
      for (const { pile, art, front, back } of this.sides) {
        art.setAttribute("href", over ? back : front);
        pile.style.scale = over ? (across ? "-1 1" : "1 -1") : "";
      }
    }
    Object.assign(this, { angle, slid });
    const moved = `translate${across ? "X" : "Y"}(${slide * slid}px)`;
    const turned = across ? `rotateY(${way * angle}deg)` : `rotateX(${-way * angle}deg)`;
    const depth = 3 * Math.max(this.grid.width, this.grid.height);
    this.rest.style.transform = moved;
    this.leaf.style.transform = `${moved} perspective(${depth}px) ${turned}`;
    this.leaf.style.filter = `brightness(${0.7 + 0.3 * Math.abs(Math.cos((angle * Math.PI) / 180))})`;
    for (const gap of this.rest.querySelectorAll(".gap")) gap.parentNode.style.opacity = 1 - slid;
  }

  // Lets the leaf fall, over or back, and calls `then` once it lies flat.
  fall(over, then) {
    cancelAnimationFrame(this.frame);
    const [start, { angle, slid }, end] = [performance.now(), this, over ? 1 : 0];
    const duration = TURN * Math.max(0.5, Math.abs(end - angle / 180));
    const step = () => {
      const time = Math.min(1, (performance.now() - start) / duration);
      const share = (time + (1 - Math.cos(time * Math.PI)) / 2) / 2;
      this.show(angle + (180 * end - angle) * share, slid + (end - slid) * share);
      if (time < 1) this.frame = requestAnimationFrame(step);
      else then();
    };
    step();
  }

  // Starts with cards of another width, as a folded grid has.
  shrinkFrom(cardWidth) {
    const { x, y, width } = middleOf(this.grid);
    this.table.style.transformOrigin = `${x}px ${y}px`;
    this.table.animate({ scale: [cardWidth / width, 1] }, TURN / 2);
  }

  remove() {
    cancelAnimationFrame(this.frame);
    this.ghost.remove();
    document.documentElement.classList.remove("turning");
  }
}
