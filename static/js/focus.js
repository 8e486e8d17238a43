// After a press that brings a new screen or a result, or removes the control pressed, the focus goes to what is new.
{
  const landing = () => document.querySelector("#app [data-landing]") ?? document.querySelector("#app h1");
  on("htmx:before:swap", ({ detail: { ctx } }) => (ctx.landingBefore = landing()?.textContent));
  on("htmx:after:swap", ({ detail: { ctx } }) => {
    const pressed = pressedBy(ctx);
    if (!pressed || document.querySelector("#app [autofocus]")) return;
    const toTop = pressed.closest("[data-to-top]");
    if (toTop) scrollTo({ top: 0 });
    const onRequest = landing()?.dataset.landing === "on-request"; // A result that edits update on the side.
    const arrived = onRequest ? toTop : landing()?.textContent !== ctx.landingBefore;
    if (arrived || (!pressed.isConnected && document.activeElement === document.body)) {
      landing()?.setAttribute("tabindex", "-1");
      landing()?.focus();
    }
  });
}
