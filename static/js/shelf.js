// The lessons that were built in this browser: the latest plan of each draft, kept in localStorage.
import { all, kept, on, one, onRequest } from "./page.js";

// Read afresh each time, since another tab may have saved.
function change(edit) {
  const shelf = kept("lessons", {}, "localStorage");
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
  if (ctx.request.method === "POST" && ctx.response.status < 400) delete picks.value[ctx.request.form?.key];
  picks.save();
  restorePicks();
});

// Back leads to an earlier screen of the builder, but never to an earlier plan.
function catchUp(returning) {
  if (!draft()) return;
  const { name, here } = draft();
  if (here && !location.search.includes(name)) history.replaceState(history.state, "", here);
  const latest = kept("lessons", {}, "localStorage").value[name]?.plan;
  if (!returning || !latest || latest === shown) return;
  const address = new URL(location.href);
  if (address.searchParams.get("plan") === latest) return;
  address.searchParams.set("plan", latest);
  location.replace(address);
}

// drafts.js keeps a step's text through a reload. This keeps its right answer and its place.
const picks = kept("picks", {});
on("change", ({ target }) => {
  if (!target.matches("#step-form :is(select, [type=radio])")) return;
  picks.value[target.form.key] = { ...picks.value[target.form.key], [target.name]: target.value };
  picks.save();
});
function restorePicks() {
  const form = one("#step-form");
  if (!form) return;
  form.key = form.getAttribute("action");
  for (const [name, value] of Object.entries(picks.value[form.key] ?? {})) form.elements[name].value = value;
  for (const box of all("#step-form details :is(input:not([type]), textarea)")) {
    if (box.value) box.closest("details").open = true;
  }
}

function list() {
  const place = one("#my-lessons");
  if (!place) return;
  const lessons = Object.entries(kept("lessons", {}, "localStorage").value).sort(([, a], [, b]) => b.at - a.at);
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
      change((kept) => (gone ? delete kept[name] : Object.assign(kept, { [name]: lesson })));
      forget.textContent = gone ? forget.dataset.undo : forget.dataset.forget;
    });
    return row;
  });
  place.querySelector("ul").replaceChildren(...rows);
}

catchUp(performance.getEntriesByType("navigation")[0]?.type !== "navigate");
list();
setTimeout(restorePicks);
addEventListener("pageshow", ({ persisted }) => persisted && [catchUp(true), list()]);
