// The stand-alone page.

import { startEngine } from "../../engine/engine.js";
import { defineElement } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { fetchMatchingModule } from "../release/check.js";
import { keepOffline } from "../release/offline.js";

keepOffline(startEngine(fetchMatchingModule()));
exposeGlobal();
defineElement();
startStandalone();
