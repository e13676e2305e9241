// The stand-alone page, as the script of lianliankan.html.
import { exposeGlobal } from "../api.js";
import { defineElement } from "../element.js";
import { startEngine } from "../engine.js";
import { links } from "../links.js";
import { startStandalone } from "../standalone.js";
import { inlineModule } from "./inline-module.js";

links.hasEmbedScript = false;
startEngine(inlineModule());
exposeGlobal();
defineElement();
startStandalone();
