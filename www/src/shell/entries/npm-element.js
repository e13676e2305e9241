// The npm package's element.js. It shares lianliankan.js with its user, so their exports work on its games.

import { startEngine } from "../../engine/engine.js";
import { defineElement } from "../element/element.js";
import { links } from "../links.js";

links.hasEmbedScript = false;
startEngine(new URL("./lianliankan_bg.wasm", import.meta.url));
defineElement();
