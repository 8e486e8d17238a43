// When the teacher moves on, a pupil's half-typed answer steps out of the page, focus and all, instead of vanishing.
{
  const shelf = document.getElementById("draft");
  const carry = (box, home) => {
    const focused = document.activeElement === box, { selectionStart, selectionEnd } = box;
    home.append(box.form);
    if (focused) box.focus({ preventScroll: true });
    box.setSelectionRange(selectionStart, selectionEnd);
  };
  if (shelf) on("htmx:before:swap", ({ detail: { ctx } }) => {
    if (ctx.hx.retarget) return;
    const app = document.getElementById("app");
    for (const box of document.querySelectorAll(":is(input, textarea)[name=answer]")) {
      const staying = ctx.text.includes(`id="${box.id}"`), shelved = shelf.contains(box);
      if (staying && shelved) carry(box, app); // The class came back to this question.
      else if (ctx.sourceElement === box.form && shelved) box.form.remove();
      else if (!staying && !shelved && ctx.sourceElement !== box.form && box.value !== box.defaultValue) carry(box, shelf);
    }
  });
}
