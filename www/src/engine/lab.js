// The lab's WebAssembly module. `loadLab()` must have resolved before any of it is called.
import url from "#modules/lab_bg.wasm";
import { onDemand } from "./on-demand.js";

export const loadLab = onDemand(() => import("#modules/lab.js"), url);

export {
  answer_overlay as answerOverlay,
  answers_after_paste as answersAfterPaste,
  Class,
  check_answers as checkAnswers,
  export_suite as exportSuite,
  expose,
  form_of_cases as formOfCases,
  import_text as importText,
  judge_output as judgeOutput,
  judge_query as judgeQuery,
  may_hold_answers as mayHoldAnswers,
  mistakes as listMistakes,
  pair_to_watch as pairToWatch,
  prepare_suite as prepareSuite,
  search_frame as searchFrame,
  search_outcome as searchOutcome,
  search_overlay as searchOverlay,
  suite_case as suiteCase,
  write_board as writeBoard,
} from "#modules/lab.js";

/** @typedef {import("#modules/lab.js").Example} Example */
/** @typedef {import("#modules/lab.js").Export} Export */
/** @typedef {import("#modules/lab.js").Finder} Finder */
/** @typedef {import("#modules/lab.js").Frame} Frame */
/** @typedef {import("#modules/lab.js").Imported} Imported */
/** @typedef {import("#modules/lab.js").Meaning} Meaning */
/** @typedef {import("#modules/lab.js").Mistake} Mistake */
/** @typedef {import("#modules/lab.js").Notation} Notation */
/** @typedef {import("#modules/lab.js").Note} Note */
/** @typedef {import("#modules/lab.js").Outcome} Outcome */
/** @typedef {import("#modules/lab.js").Position} Position */
/** @typedef {import("#modules/lab.js").Progress} Progress */
/** @typedef {import("#modules/lab.js").Report} Report */
/** @typedef {import("#modules/lab.js").Row} Row */
/** @typedef {import("#modules/lab.js").Search} Search */
/** @typedef {import("#modules/lab.js").Settings} Settings */
/** @typedef {import("#modules/lab.js").Source} Source */
/** @typedef {import("#modules/lab.js").Step} Step */
/** @typedef {import("#modules/lab.js").Table} Table */
/** @typedef {import("#modules/lab.js").Wrong} Wrong */
