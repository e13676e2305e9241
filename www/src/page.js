// The stand-alone page.
import { exposeGlobal } from "./api.js";
import { defineElement } from "./element.js";
import { startEngine } from "./engine.js";
import { fetchMatchingModule } from "./release/check.js";
import { keepOffline } from "./release/offline.js";
import { startStandalone } from "./standalone.js";

keepOffline(startEngine(fetchMatchingModule()));
exposeGlobal();
defineElement();
startStandalone();
