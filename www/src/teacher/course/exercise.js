// A lab exercise, scored by the lab's mark for the student's answers.
import { fingerprint } from "../../game/store/storage.js";

/** @type {import("./activity.js").Activity} */
export const exerciseActivity = {
  applies: (parameters) => /^cases,/.test(parameters.get("lab") ?? ""),

  async start({ parameters, main, element, begin }) {
    // It locks the suite, and hides the expected answers.
    element.toggleAttribute("assignment", true);
    const task = begin(`lab-${fingerprint(parameters.get("lab") ?? "")}`);
    // There is nothing to resume, but a place tells a later visit which exercise the score is for.
    const report = (score = 0) => task.report({ score, isDone: score === 100, place: "lab" });
    element.addEventListener("lianliankan-marked", (event) => {
      const { mark, suite } = /** @type {CustomEvent} */ (event).detail;
      // A file of cases that the student opened is not the teacher's.
      if (suite !== null) report(mark);
    });
    report();
    main.append(element);
  },
};
