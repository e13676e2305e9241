// The stand-alone page.

// This makes the module a part. check.js fetches it.
import "#modules/game_bg.wasm";
import { startEngine } from "../../engine/engine.js";
import { Contents } from "../element/contents.js";
import { defineElement } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { fetchMatchingModule } from "../release/check.js";
import { keepOffline } from "../release/offline.js";

const keepLanguage = keepOffline(startEngine(fetchMatchingModule()));
exposeGlobal();
defineElement({ loadContents: async () => Contents });
startStandalone()._page.observers.push(({ view }) => keepLanguage(view.words.source.folder));
