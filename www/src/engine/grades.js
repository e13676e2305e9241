// The WebAssembly module for a class's results. `loadGrades()` must have resolved before any of it is called.
import url from "#modules/grades_bg.wasm";
import { onDemand } from "./on-demand.js";

export {
  class_table as tableOf,
  follow_rows as followRows,
  list_in_report as listInReport,
  read_report as readReport,
} from "#modules/grades.js";

/** @typedef {import("#modules/grades.js").Table} Table */
/** @typedef {import("#modules/grades.js").Try} Try */

export const loadGrades = onDemand(() => import("#modules/grades.js"), url);
