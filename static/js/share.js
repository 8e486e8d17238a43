// Copying and sharing links.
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
    target.parentElement.querySelector("[role=status]").textContent = copied ? "Copied." : "Selected. Copy it by hand.";
  }
});
