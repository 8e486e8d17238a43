// What the other modules share.
export const on = (name, listener, options) => document.addEventListener(name, listener, options);
export const one = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

// Listens to one of htmx's events, and passes on its request.
export const onRequest = (name, listener) => on(`htmx:${name}`, (event) => listener(event.detail.ctx ?? {}, event));

// The control behind a request, or nothing if the page made it by itself.
export const pressedBy = ({ sourceEvent, sourceElement }) =>
  sourceEvent?.submitter ?? (sourceEvent?.type === "click" ? sourceElement : null);

// The requests that are queued or on their way, other than the page's own checks. htmx may drop a queued one without
// a word, so whenever nothing follows the one that has ended, they are all over, and "settled" says so.
export const outstanding = new Set();
let latest;
onRequest("config:request", (ctx) => ctx.sourceElement.id === "checker" || outstanding.add(ctx));
onRequest("before:request", (ctx) => (latest = ctx));
onRequest("finally:request", (ctx) => {
  outstanding.delete(ctx);
  queueMicrotask(() => {
    if (latest !== ctx) return;
    outstanding.clear();
    document.dispatchEvent(new CustomEvent("settled", { detail: ctx }));
  });
});

// On a page that can change by itself, the name of what it shows.
export const screen = () => one("[data-screen]")?.dataset.screen;

// A value that outlasts a reload. Where storage is blocked, as it is with cookies, it lasts as long as the page.
export function kept(name, value, area = "sessionStorage") {
  const attempt = (action) => {
    try {
      return action(window[area]);
    } catch {}
  };
  const isText = typeof value === "string";
  const save = () => attempt((storage) => storage.setItem(name, isText ? box.value : JSON.stringify(box.value)));
  const box = { value, save };
  const load = () => {
    const text = attempt((storage) => storage.getItem(name));
    if (text) box.value = isText ? text : JSON.parse(text);
  };
  load();
  addEventListener("pageshow", load);
  return box;
}
