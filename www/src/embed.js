// The classic script that a host page includes.
import { exposeGlobal } from "./api.js";
import { defineElement, TAG } from "./element.js";
import { startEngine } from "./engine.js";
import { links } from "./links.js";
import { inlineModule } from "./packaged/inline-module.js";

// A page may include the script once per snippet.
if (!customElements.get(TAG)) {
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  links.page = (script?.src || document.baseURI).replace(/[?#].*/, "").replace(/[^/]*$/, "index.html");
  startEngine(inlineModule());
  exposeGlobal();
  defineElement();
}
