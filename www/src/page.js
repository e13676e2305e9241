// The stand-alone page.
import { exposeGlobal } from "./api.js";
import { defineElement } from "./element.js";
import { startEngine } from "./engine.js";
import { startStandalone } from "./standalone.js";

startEngine(new URL("lianliankan_bg.wasm", import.meta.url));
exposeGlobal();
defineElement();
startStandalone();
