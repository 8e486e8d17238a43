// The Full screen button. Safari has it under a prefix before 16.4, and an iPhone doesn't have it at all.
import { on } from "./page.js";

const root = document.documentElement;
const enter = root.requestFullscreen ?? root.webkitRequestFullscreen;
const leave = document.exitFullscreen ?? document.webkitExitFullscreen;

root.classList.toggle("fills-screen", Boolean(enter));
on("click", ({ target }) => {
  if (!target.matches("[data-fullscreen]")) return;
  if (document.fullscreenElement ?? document.webkitFullscreenElement) leave.call(document);
  else enter.call(root);
});
