// The stand-alone page, as the script of lianliankan.html and of every file that the maker publishes.

import { startScorm } from "../../teacher/course/start.jsx";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { links } from "../links.js";
import { metaOf, ownLink, SCORM_META } from "./meta.js";
import { startWhole } from "./whole.js";

links.hasEmbedScript = false;
startWhole();
exposeGlobal();

const own = ownLink();
if (own && metaOf(SCORM_META)) startScorm(own);
else startStandalone(own);
