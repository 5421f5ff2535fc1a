// Tells an old browser that it is too old. It is a classic script in old syntax, as such a browser cannot read the modules.

/** The newest features that the page cannot do without. */
function isRecent() {
  return (
    "CSS" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("width", "1cqw") &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}

if (!isRecent()) {
  const main = document.querySelector("main");
  const message = document.createElement("p");
  message.style.margin = "1em";
  message.textContent = "Unriddle needs a recent browser: Safari or iOS 16.4, Chrome 111, Firefox 121, or later.";
  // Without its `main`, a page that can be read but not laid out shows nothing else.
  if (main) document.body.replaceChild(message, main);
}
