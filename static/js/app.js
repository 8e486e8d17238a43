// What every page runs. A page names any further modules in its `modules` block.
import htmx from "./htmx.js";
import "./presses.js";
import "./line.js";
import "./drafts.js";
import "./history.js";
import "./focus.js";
import "./keys.js";
import "./motion.js";

htmx.initialize(); // Now, not a tick later, or a quick first press would reload the page.
document.documentElement.classList.add("js");
