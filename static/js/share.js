// Copying and sharing links.
import { on } from "./page.js";

document.documentElement.classList.toggle("share-sheet", "share" in navigator);
on("click", ({ target }) => {
  const { copy, share } = target.dataset;
  if (target.matches("input[readonly]")) target.select();
  if (share) navigator.share({ url: document.getElementById(share).value }).catch(() => {}); // Closing the sheet rejects.
  if (copy) {
    const field = document.getElementById(copy);
    field.select();
    // navigator.clipboard is missing on plain http, as on a school's network. This works everywhere.
    const copied = document.execCommand("copy");
    if (copied) target.focus();
    const status = target.parentElement.querySelector("[role=status]");
    status.textContent = status.dataset[copied ? "copied" : "selected"];
  }
});
