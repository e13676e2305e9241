// The stand-alone page, as the script of lianliankan.html and of every file that the maker publishes.

import { startEngine } from "../../engine/engine.js";
import { startScorm } from "../../teacher/course/start.jsx";
import { defineElement } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { links } from "../links.js";
import { inlineModule } from "./inline-module.js";
import { metaOf, ownLink, SCORM_META } from "./meta.js";

links.hasEmbedScript = false;
startEngine(inlineModule());
exposeGlobal();
defineElement();

const own = ownLink();
if (own && metaOf(SCORM_META)) startScorm(own);
else startStandalone(own);
