// The npm package's element.js. It shares lianliankan.js with its user, so their exports work on its games.
import { defineElement } from "../element/element.js";
import { startEngine } from "../engine/engine.js";
import { links } from "../links/links.js";

links.hasEmbedScript = false;
startEngine(new URL("./lianliankan_bg.wasm", import.meta.url));
defineElement();
