// Says when the server can't be reached. A notice stays until the next press, or until an outage is over.
{
  const notice = document.getElementById("notice");
  const say = (textContent) => {
    if (notice.textContent !== textContent) notice.replaceChildren(Object.assign(document.createElement("p"), { textContent }));
  };
  let outage = false, pressLost = false;
  const failed = (ctx) => {
    outage = true;
    pressLost ||= Boolean(pressedBy(ctx));
    // Our own 5xx answers bring their own notice.
    if (!ctx.hx?.retarget) say("Can't reach the server. Your cards are as you left them. Try again in a moment.");
  };

  on("htmx:error", ({ detail: { ctx } }) => ctx && failed(ctx));
  on("htmx:after:request", (event) => {
    const { ctx } = event.detail;
    if (ctx.response.status >= 500) {
      if (!ctx.hx.retarget) event.preventDefault(); // A proxy's error page must not replace the cards.
      return failed(ctx);
    }
    if (pressLost && !pressedBy(ctx)) say("Back in touch, but your last press didn't get through.");
    else if (outage || pressedBy(ctx)) notice.replaceChildren();
    outage = pressLost = false;
  });
}
