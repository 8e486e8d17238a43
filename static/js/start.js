// The feature check. A browser that fails it gets the pages as they are with scripts off, so this file alone keeps to
// what any browser can parse.
(function start(script) {
  function add(tag, attributes) {
    document.head.appendChild(Object.assign(document.createElement(tag), attributes));
  }
  function beside(name) {
    return script.src.replace("start.js", name);
  }

  // Safari has each of these from 15.4. A sandboxed frame has no origin, and so can't fetch.
  const layers = "CSSLayerBlockRule" in window;
  const modern = layers && [].at && window.SubmitEvent && "submitter" in SubmitEvent.prototype;
  if (!layers) add("link", { rel: "stylesheet", href: beside("unlayered.css") });
  if (modern && window.origin !== "null") {
    for (const name of script.dataset.imported.split(" ")) add("link", { rel: "modulepreload", href: beside(name) });
    for (const name of script.dataset.modules.trim().split(" ")) {
      add("script", { type: "module", async: false, src: beside(name) });
    }
  }
})(document.currentScript);
