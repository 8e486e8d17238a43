// Small things that only a script can do: print, fill the screen, and tick the counting game's clock.
on("click", ({ target }) => {
  if (target.matches("[data-print]")) print();
  if (target.matches("[data-fullscreen]")) {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  }
});
{
  const running = document.querySelector("[data-running]")?.dataset.running;
  const tick = () => {
    const clock = document.querySelector("[data-running]");
    const seconds = Number(running) + Math.floor(performance.now() / 1000);
    if (clock) clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  if (running) setInterval(tick, 250);
}
