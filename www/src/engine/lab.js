// What the lab asks of the second module, which `loadTools` must have started. It is all plain data.
export {
  answer_overlay as answerOverlay,
  check_answers as checkAnswers,
  class_csv as classCsv,
  export_suite as exportSuite,
  expose,
  import_text as importText,
  judge_output as judgeOutput,
  judge_query as judgeQuery,
  mistakes as listMistakes,
  pair_to_watch as pairToWatch,
  prepare_suite as prepareSuite,
  search_frame as searchFrame,
  search_outcome as searchOutcome,
  search_overlay as searchOverlay,
  suite_case as suiteCase,
  write_board as writeBoard,
} from "#tools";

/** @typedef {import("#tools").Category} Category */
/** @typedef {import("#tools").Example} Example */
/** @typedef {import("#tools").Export} Export */
/** @typedef {import("#tools").Finder} Finder */
/** @typedef {import("#tools").Frame} Frame */
/** @typedef {import("#tools").Imported} Imported */
/** @typedef {import("#tools").Meaning} Meaning */
/** @typedef {import("#tools").Mistake} Mistake */
/** @typedef {import("#tools").Notation} Notation */
/** @typedef {import("#tools").Outcome} Outcome */
/** @typedef {import("#tools").Position} Position */
/** @typedef {import("#tools").Progress} Progress */
/** @typedef {import("#tools").Report} Report */
/** @typedef {import("#tools").Search} Search */
/** @typedef {import("#tools").Settings} Settings */
/** @typedef {import("#tools").Source} Source */
/** @typedef {import("#tools").Step} Step */
/** @typedef {import("#tools").Summary} Summary */
/** @typedef {import("#tools").Wrong} Wrong */
