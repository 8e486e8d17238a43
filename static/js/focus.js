// What is new comes into view, and after a press it takes the focus too.
import { one, onRequest, pressedBy, screen } from "./page.js";

const landing = () => one("#app [data-landing]") ?? one("#app h1");

onRequest("before:swap", (ctx) => (ctx.landingBefore = landing()?.textContent));
onRequest("after:swap", (ctx) => {
  const pressed = pressedBy(ctx);
  if (one("#app [autofocus]")) return;
  const toTop = pressed?.closest("[data-to-top]");
  if (toTop || screen() !== ctx.screenBefore) {
    scrollTo({ top: 0 });
    landing()?.scrollIntoView({ block: "nearest" });
  }
  if (!pressed || !landing()) return;
  const onTheSide = landing().dataset.landing === "on-request"; // A result that edits update.
  const arrived = onTheSide ? toTop : landing().textContent !== ctx.landingBefore;
  if (arrived || (!pressed.isConnected && document.activeElement === document.body)) {
    landing().setAttribute("tabindex", "-1");
    landing().focus();
  }
});
