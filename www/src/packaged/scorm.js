// The SCORM package's page.

import { defineElement, TAG } from "../element/element.js";
import { exposeGlobal } from "../element/global.js";
import { startStandalone } from "../element/standalone.js";
import { startEngine } from "../engine/engine.js";
import { links } from "../links/links.js";
import { inlineModule } from "./inline-module.js";
import { Assignment } from "./scorm/assignment.js";
import { Bar } from "./scorm/bar.js";
import { Course } from "./scorm/course.js";
import { fetchPuzzle } from "./scorm/puzzle.js";

links.hasEmbedScript = false;
startEngine(inlineModule());
exposeGlobal();

const course = Course.open();
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
defineElement();
const element = /** @type {import("../element/element.js").GameElement} */ (document.createElement(TAG));

if (!course && location.hash) {
  // A link from the Share dialog, opened outside the course.
  main.append(element);
  startStandalone();
} else {
  setPuzzle(new Bar(element));
}

/** @param {Bar} bar */
async function setPuzzle(bar) {
  main.append(bar.element);
  const puzzle = await fetchPuzzle().catch(() => undefined);
  if (!puzzle) return bar.show("noPuzzle");
  for (const [name, value] of puzzle.attributes) element.setAttribute(name, value);
  element._follow(puzzle.link);
  main.append(element);
  // The element shows its own failures, to load or to deal.
  await element.ready.catch(() => {});
  if (!element._app) return;
  if (course) new Assignment(element._app, course, bar).follow(element);
  else bar.show("noCourse");
}
