// The Test cases tab: files to download, and a check of the answers that a program gave.
import { internal_case } from "#wasm";
import { flat } from "./bench.js";
import { answerLine, FORMATS, readAnswer, splitAnswers } from "./case-files.js";
import { button, download, h, setChildren } from "./dom.js";
import { explain, MOST_BYTES, openButton } from "./files.js";
import { cellText } from "./narration.js";
import { keyEntry, numberField, outcome, row, section, textField, wholeNumber } from "./parts.js";
import starter from "./starter.cpp";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./case-files.js").Answer} Answer */
/** @typedef {(answer?: Answer) => import("#wasm").InternalCase} Judge */
/** @typedef {ReturnType<Judge> & {index: number, entry?: {text: string, line: number}, given?: Answer["points"]}} Wrong */

/** @type {Record<keyof Lab["memory"]["suite"], [number, number]>} */
const RANGES = { seed: [0, 2 ** 32 - 1], count: [1, 10_000], rows: [2, 50], cols: [2, 50] };
const SLICE_MS = 25;

/**
 * @param {Lab} lab
 * @returns {import("./lab.js").Tab}
 */
export function casesTab(lab) {
  const { say, memory, bench } = lab;
  const suite = suiteForm(lab);
  const [making, verdict] = [outcome(), outcome()];
  const evidence = h("div", { class: "lab-evidence" });
  /** The first wrong answer of the last check. @type {Wrong | undefined} */
  let shown;

  const files = /** @type {(keyof typeof FORMATS)[]} */ (Object.keys(FORMATS)).map((name) =>
    button(say(`file_${name}`), async () => {
      const { stem, extension, entry, file } = FORMATS[name];
      /** @type {string[]} */
      const entries = [];
      const done = await suite.forEach(making, (judge) => entries.push(entry(judge())));
      if (!done) return;
      const { seed, count, rows, cols } = done;
      making.tell("plain");
      download(
        `${stem}-seed${seed}-${rows}x${cols}-${count}.${extension}`,
        file(entries, seed),
        extension === "json" ? "application/json" : "text/plain",
      );
    }),
  );

  const check = async () => {
    shown = undefined;
    lab.update();
    if (memory.answers.length > MOST_BYTES) return verdict.tell("bad", say("too_long"));
    const entries = splitAnswers(memory.answers);
    const tally = { right: 0, bare: 0, wrong: /** @type {Wrong | undefined} */ (undefined) };
    const done = await suite.forEach(verdict, (judge, index) => {
      const entry = entries[index];
      const answer = entry && readAnswer(entry.text);
      const judged = judge(answer);
      const fault = answer ? judged.fault : entry ? "unreadable" : "missing";
      if (fault) tally.wrong ??= { ...judged, fault, index, entry, given: answer?.points };
      else tally.right++;
      if (!fault && answer?.connects && answer.points.length === 0) tally.bare++;
    });
    if (!done) return;
    const { right, bare, wrong } = tally;
    const hasExtra = entries.length > done.count;
    verdict.tell(
      wrong || hasExtra ? "bad" : "good",
      wrong ? tellWrong(lab, wrong) : say("all_right", done.count),
      Boolean(wrong) && say("some_right", right, done.count),
      hasExtra && say("too_many_answers", entries.length, done.count),
      bare > 0 && say("without_path", bare),
      wrong?.index === 0 && wrong.fault === "wrong_ends" && say("other_suite"),
    );
    if (!wrong) return;
    shown = wrong;
    memory.wrongBoard = wrong.board;
    showEvidence(lab, evidence, wrong);
    bench.borrow(wrong);
    lab.reveal(evidence);
  };
  const answers = textField(say("answers_label"), memory.answers, (answers) =>
    Object.assign(memory, { answers }),
  );
  /** @param {Promise<string>} text */
  const onText = (text) =>
    text.then(
      (text) => {
        answers.input.value = memory.answers = text;
        if (verdict.element.isConnected) check();
      },
      (error) => verdict.tell("bad", explain(lab, error)),
    );

  verdict.tell("plain", say("say_cases"));
  // Back from stepping through the wrong case.
  if (memory.wrongBoard === memory.board) queueMicrotask(check);
  const starterButton = button(say("file_starter"), () => download("starter.cpp", starter));
  const actions = row(button(say("check"), check, "button primary"), ...openButton(say("open"), onText));
  return {
    desk: h("div", { class: "lab-verdict" }, verdict.element),
    side: [
      section(
        say("cases_make"),
        h("p", { class: "lab-note" }, say("cases_intro")),
        suite.element,
        h("div", { class: "lab-files" }, ...files, starterButton),
        making.element,
      ),
      section(say("cases_check"), answers.label, actions, evidence),
    ],
    onText,
    update() {
      const wrong = shown?.board === memory.board ? shown : undefined;
      evidence.hidden = !wrong;
      bench.mark(wrong ? { ...wrong, picked: memory.picked, right: wrong.path ?? [] } : {});
    },
  };
}

/**
 * The fields that name a suite, and a way to go through its cases.
 * @param {Lab} lab
 */
function suiteForm(lab) {
  const { say, memory } = lab;
  const fields = /** @type {(keyof typeof RANGES)[]} */ (Object.keys(RANGES)).map((name) => {
    const field = numberField(say(name), memory.suite[name], RANGES[name]);
    field.input.addEventListener("input", () => Object.assign(memory.suite, { [name]: field.input.value }));
    return field;
  });
  let jobs = 0;

  /**
   * Works in slices, so that the page stays alive. Gives nothing if it fails or a later job takes over.
   * @param {ReturnType<typeof outcome>} progress
   * @param {(judge: Judge, index: number) => void} visit
   */
  const forEach = async (progress, visit) => {
    const job = ++jobs;
    try {
      const [seed, count, rows, cols] = fields.map((field) => wholeNumber(say, field));
      let sliceStart = performance.now();
      for (let index = 0; index < count; index++) {
        visit(
          (answer) =>
            internal_case(seed, rows, cols, index, Boolean(answer?.connects), flat(answer?.points ?? [])),
          index,
        );
        if (performance.now() - sliceStart < SLICE_MS) continue;
        progress.element.setAttribute("aria-busy", "true");
        progress.tell("plain", say("working", index + 1, count));
        await new Promise((resume) => setTimeout(resume));
        if (job !== jobs || !progress.element.isConnected) return progress.tell("plain");
        sliceStart = performance.now();
      }
      return { seed, count, rows, cols };
    } catch (error) {
      return progress.tell("bad", explain(lab, error));
    } finally {
      progress.element.removeAttribute("aria-busy");
    }
  };
  return { forEach, element: row(...fields.map((field) => field.label)) };
}

/**
 * @param {Lab} lab
 * @param {Wrong} wrong
 */
function tellWrong({ say }, { index, a, b, fault, cell }) {
  const reason = say(/** @type {"fault_blocked"} */ (`fault_${fault}`), cell && cellText(cell));
  return say("wrong_case", index + 1, cellText(a), cellText(b), reason);
}

/**
 * @param {Lab} lab
 * @param {HTMLElement} place
 * @param {Wrong} wrong
 */
function showEvidence(lab, place, { entry, path }) {
  const { say } = lab;
  const MOST_QUOTED = 120;
  const study = () => {
    lab.memory.mistakes.clear();
    lab.showTab("search");
    lab.bench.record(0);
  };
  const given =
    entry &&
    keyEntry("given", say("wrong_line", entry.line), h("code", {}, entry.text.slice(0, MOST_QUOTED)));
  const right = keyEntry("right", say("right_answer"), h("code", {}, answerLine(path)));
  setChildren(place, h("ul", { class: "lab-key" }, given, right), row(button(say("study"), study)));
}
