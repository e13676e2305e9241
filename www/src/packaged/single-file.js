// The stand-alone page, as the script of lianliankan.html and of every file that the maker publishes.

import { startScorm } from "../course/start.jsx";
import { defineElement } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { startEngine } from "../engine/engine.js";
import { links } from "../links/links.js";
import { inlineModule } from "./inline-module.js";
import { metaOf, ownLink, SCORM_META } from "./meta.js";

links.hasEmbedScript = false;
startEngine(inlineModule());
exposeGlobal();
defineElement();

const own = ownLink();
if (own && metaOf(SCORM_META)) startScorm(own);
else startStandalone(own);
