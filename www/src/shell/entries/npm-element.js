// The npm package's element.js. It shares lianliankan.js with its user, so their exports work on its games.

import { links } from "../links.js";
import { startWhole } from "./whole.js";

links.hasEmbedScript = false;
startWhole();
