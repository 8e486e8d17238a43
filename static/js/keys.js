// Keyboard shortcuts. A key presses the control that names it in aria-keyshortcuts, and a digit cuts.
{
  const lettersOn = () => localStorage.getItem("shortcuts") !== "off";
  const box = document.getElementById("shortcuts");
  if (box) box.checked = lettersOn();
  on("change", ({ target }) => target.id === "shortcuts" && localStorage.setItem("shortcuts", target.checked ? "on" : "off"));

  on("keydown", (event) => {
    const typing = event.target.matches("textarea, select, input:not([type=checkbox])");
    const letter = event.key?.length === 1;
    if (!event.key || typing || event.ctrlKey || event.metaKey || event.altKey || (letter && !lettersOn())) return;
    const control = /^[1-9]$/.test(event.key)
      ? document.querySelector(`#packet [value=c${event.key}]`)
      : document.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]`);
    if (control) {
      event.preventDefault();
      control.click();
    }
  });
}
