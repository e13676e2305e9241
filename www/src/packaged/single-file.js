// The stand-alone page, as the script of lianliankan.html.

import { defineElement } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { startEngine } from "../engine/engine.js";
import { links } from "../links/links.js";
import { inlineModule } from "./inline-module.js";

links.hasEmbedScript = false;
startEngine(inlineModule());
exposeGlobal();
defineElement();
startStandalone();
