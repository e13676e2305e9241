// The classic script that a host page includes.

import { defineElement, TAG } from "./element/element.js";
import { exposeGlobal } from "./element/global.js";
import { startEngine } from "./engine/engine.js";
import { links } from "./links/links.js";
import { inlineModule } from "./packaged/inline-module.js";

// A page may include the script once per snippet.
if (!customElements.get(TAG)) {
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  links.page = (script?.src || document.baseURI).replace(/[?#].*/, "").replace(/[^/]*$/, "index.html");
  startEngine(inlineModule());
  exposeGlobal();
  defineElement();
}
