// Keeps the address bar up to date without flooding it: WebKit throws after a burst of replaceState calls.
import { on } from "./page.js";

const BURST = 12; // Calls that may come at once,
const REST = 600; // and the milliseconds that each takes to be earned back.

let earnedAt = 0;
let wanted = null;
let timer;

// The page's address, which the bar may not show yet.
export const address = () => wanted ?? location.pathname + location.search;

function write() {
  clearTimeout(timer);
  if (!wanted) return;
  earnedAt = Math.max(earnedAt, performance.now()) + REST;
  history.replaceState({ htmx: true }, "", wanted);
  wanted = null;
}

on("htmx:before:history:update", (event) => {
  const { type, path } = event.detail.history;
  if (type === "push") return write();
  event.preventDefault();
  wanted = path;
  clearTimeout(timer);
  const wait = earnedAt - performance.now() - BURST * REST;
  if (wait > 0) timer = setTimeout(write, wait);
  else write();
});

// A change of language keeps the reader's place.
on("click", ({ target }) => {
  if (!target.matches(".languages a")) return;
  const here = new URL(address(), location.href);
  here.searchParams.set("lang", target.lang);
  if (history.state?.htmx) target.href = here;
});
