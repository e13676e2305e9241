// The classic script that a host page includes.

import { startEngine } from "../../engine/engine.js";
import { defineElement, TAG } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { links } from "../links.js";
import { inlineModule } from "./inline-module.js";

// A page may include the script once per snippet.
if (!customElements.get(TAG)) {
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  links.page = (script?.src || document.baseURI).replace(/[?#].*/, "").replace(/[^/]*$/, "index.html");
  startEngine(inlineModule());
  exposeGlobal();
  defineElement();
}
