// The stand-alone page.

import url from "#modules/game_bg.wasm";
import { loadBytes } from "../../engine/bytes.js";
import { startEngine } from "../../engine/engine.js";
import { Contents } from "../element/contents.js";
import { defineElement } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { filesMatch } from "../release/check.js";
import { keepOffline } from "../release/offline.js";

keepOffline(startEngine(Promise.all([filesMatch(), loadBytes(url)]).then(([, bytes]) => bytes)));
exposeGlobal();
defineElement({ loadContents: async () => Contents });
startStandalone();
