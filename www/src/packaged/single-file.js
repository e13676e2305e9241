// The stand-alone page, as the script of lianliankan.html and of every file that the maker publishes.

import { connect } from "../course/api.js";
import { startScorm } from "../course/start.jsx";
import { defineElement } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { startEngine } from "../engine/engine.js";
import { links } from "../links/links.js";
import { inlineModule } from "./inline-module.js";
import { metaOf, ownLink, SCORM_META } from "./meta.js";

links.hasEmbedScript = false;
startEngine(inlineModule());
exposeGlobal();
defineElement();

const own = ownLink();
const api = own && metaOf(SCORM_META) ? connect() : undefined;
// Away from its course, a package's page is a file like any other, which keeps its place in the browser.
if (own && api) startScorm(own, api);
else startStandalone(own);
