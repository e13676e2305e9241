// The classic script that a host page includes.

import { TAG } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { links } from "../links.js";
import { startWhole } from "./whole.js";

// A page may include the script once per snippet.
if (!customElements.get(TAG)) {
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  links.page = (script?.src || document.baseURI).replace(/[?#].*/, "").replace(/[^/]*$/, "index.html");
  startWhole();
  exposeGlobal();
}
