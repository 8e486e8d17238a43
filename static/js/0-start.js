// This folder is served as one script, in name order. The other files share what this one defines.
"use strict";
document.documentElement.classList.add("js");
htmx.initialize(); // Now, not a tick later, or a quick first press would reload the page.
const on = (name, listener, options) => document.addEventListener(name, listener, options);
// The control behind a request, or nothing for a poll.
const pressedBy = ({ sourceEvent, sourceElement }) =>
  sourceEvent?.submitter ?? (sourceEvent?.type === "click" ? sourceElement : null);
on("visibilitychange", () => document.hidden || document.dispatchEvent(new Event("returned")));
