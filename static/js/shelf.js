// The lessons that were built in this browser: the latest plan of each draft, kept in localStorage.
import { kept, one, onRequest } from "./page.js";

const shelved = () => kept("lessons", {}, "localStorage"); // Read afresh each time, since another tab may have saved.

function change(edit) {
  const shelf = shelved();
  edit(shelf.value);
  shelf.save();
}

const draft = () => one("#kept")?.dataset;
let shown = draft()?.plan;

onRequest("after:swap", (ctx) => {
  if (!draft()) return;
  const { name, plan, title, minutes } = draft();
  if (ctx.request.method === "POST") {
    change((lessons) => {
      // This edit began from an older link, or another tab has moved on. Keep both lessons.
      const other = lessons[name];
      if (other && ![shown, plan].includes(other.plan)) lessons[Date.now().toString(16).padStart(12, "0")] = other;
      lessons[name] = { plan, title, minutes, at: Date.now() };
    });
  }
  shown = plan;
});

// Back leads to an earlier screen of the builder, but never to an earlier plan.
function catchUp(returning) {
  if (!draft()) return;
  const { name, here } = draft();
  if (here && !location.search.includes(name)) history.replaceState(history.state, "", here);
  const latest = shelved().value[name]?.plan;
  if (!returning || !latest || latest === shown) return;
  const address = new URL(location.href);
  if (address.searchParams.get("plan") === latest) return;
  address.searchParams.set("plan", latest);
  location.replace(address);
}

function list() {
  const place = one("#my-lessons");
  if (!place) return;
  const lessons = Object.entries(shelved().value).sort(([, a], [, b]) => b.at - a.at);
  place.hidden = !lessons.length;
  const rows = lessons.map(([name, lesson]) => {
    const row = place.querySelector("template").content.firstElementChild.cloneNode(true);
    const [link, length, forget] = row.children;
    const page = Number(lesson.minutes) ? place.dataset.page : place.dataset.builder;
    Object.assign(link, { textContent: lesson.title, href: `${page}?draft=${name}&plan=${lesson.plan}` });
    length.textContent = length.textContent.replace("#", lesson.minutes);
    // The row stays until the page is left, so that a slip can be undone.
    forget.addEventListener("click", () => {
      const gone = row.classList.toggle("forgotten");
      change((shelf) => (gone ? delete shelf[name] : Object.assign(shelf, { [name]: lesson })));
      forget.textContent = gone ? forget.dataset.undo : forget.dataset.forget;
    });
    return row;
  });
  place.querySelector("ul").replaceChildren(...rows);
}

catchUp(performance.getEntriesByType("navigation")[0]?.type !== "navigate");
list();
addEventListener("pageshow", ({ persisted }) => persisted && [catchUp(true), list()]);
