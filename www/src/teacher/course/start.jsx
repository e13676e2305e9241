// The page of a SCORM package: a teacher's activity under a bar, joined to the course around it.
import { render } from "preact";
import { SHARED_ATTRIBUTES } from "../../engine/option-names.js";
import { fingerprint } from "../../game/store/storage.js";
import { TAG } from "../../shell/element/element.js";
import { addStyles } from "../../ui/styles.js";
import { languageOf } from "../../ui/words/languages.js";
import { loadWords, Words } from "../../ui/words/words.js";
import { connect } from "./api.js";
import { Bar } from "./bar.jsx";
import styles from "./course.css";
import { Course, LONGEST_SUSPENDED } from "./course.js";
import { exerciseActivity } from "./exercise.js";
import { fitInCourse } from "./fit.js";
import { messageFor } from "./message.js";
import { pairsActivity } from "./pairs.js";
import { puzzleActivity } from "./puzzle.js";

/** The first that applies is played. @type {import("./activity.js").Activity[]} */
const ACTIVITIES = [pairsActivity, exerciseActivity, puzzleActivity];

/** Empties the page, and gives it the package's layout. */
export function coursePage() {
  const main = Object.assign(document.createElement("main"), { className: "course" });
  addStyles(document, styles);
  document.querySelector("main")?.replaceWith(main);
  const element = /** @type {import("../../shell/element/element.js").GameElement} */ (
    document.createElement(TAG)
  );
  return { main, element };
}

/**
 * Call it after `startEngine` and `defineElement`.
 * @param {URLSearchParams | Promise<URLSearchParams>} given What the teacher set, as in a link.
 */
export async function startScorm(given, api = connect()) {
  const course = api && new Course(api);
  const { main, element } = coursePage();
  const barBox = main.appendChild(document.createElement("div"));
  fitInCourse(main);

  const parameters = await given;
  await loadWords(["course"]);
  let words = await new Words(languageOf(parameters.get("lang"))).open();
  /** @type {import("./message.js").Message | undefined} */
  let notice;
  const draw = (message = messageFor(course, notice)) => render(<Bar {...{ message, words }} />, barBox);
  element._page.isCourse = true;
  element._page.observers.push(({ view }) => {
    if (view.words.language === words.language) return;
    words = view.words;
    queueMicrotask(draw);
  });

  const activity = ACTIVITIES.find(({ applies }) => applies(parameters));
  if (!activity) return draw({ phrases: ["noPuzzle"], isWarning: true });
  for (const [name, value] of parameters)
    if (SHARED_ATTRIBUTES.includes(name)) element.setAttribute(name, value);
  element.toggleAttribute("data-graded", Boolean(course));
  if (course) element.dataset.student = fingerprint(course.student);
  await activity.start({
    parameters,
    main,
    element,
    begin(id, others) {
      const stored = course?.begin(id, others) ?? { place: undefined, placeLimit: LONGEST_SUSPENDED };
      if (course) course.onChange = draw;
      draw();
      return {
        ...stored,
        report: (report) => course?.report(report),
        tell(phrase, action) {
          notice = phrase && { phrases: [phrase], action };
          draw();
        },
        beforeLeaving(listener) {
          if (course) course.beforeLeaving = listener;
        },
      };
    },
  });
}
