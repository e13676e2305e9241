// The SCORM package's page.

import { connect } from "../../teacher/course/api.js";
import { fetchPuzzle } from "../../teacher/course/puzzle-file.js";
import { coursePage, startScorm } from "../../teacher/course/start.jsx";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { links } from "../links.js";
import { startWhole } from "./whole.js";

links.hasEmbedScript = false;
startWhole();
exposeGlobal();

const api = connect();
if (!api && location.hash) {
  // A link from the Share dialog, opened outside the course.
  const { main, element } = coursePage();
  main.append(element);
  startStandalone();
} else {
  startScorm(fetchPuzzle(), api);
}
