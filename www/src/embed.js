// The classic script that a host page includes.
import { exposeGlobal } from "./api.js";
import { defineElement, TAG } from "./element.js";
import { startEngine } from "./engine.js";
import { links } from "./links.js";

// A page may include the script once per snippet.
if (!customElements.get(TAG)) {
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  const folder = new URL(".", script?.src || document.baseURI);
  links.page = new URL("index.html", folder).href;
  startEngine(new URL("lianliankan_bg.wasm", folder));
  exposeGlobal();
  defineElement();
}
