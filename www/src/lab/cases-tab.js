// The Test cases tab: files to download, and a check of the answers that a program gave.
import { InternalSuite } from "#wasm";
import { button, download, h, setChildren } from "../ui/dom.js";
import { explain, openButton } from "./files.js";
import { cellText } from "./narration.js";
import { keyEntry, numberField, outcome, row, section, textField, wholeNumber } from "./parts.js";
import starter from "./starter.cpp";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("#wasm").InternalWrong} Wrong */

/** In the module's order of formats. */
const FILES = /** @type {const} */ ([
  ["file_cases", "cases", "txt"],
  ["file_answers", "answers", "txt"],
  ["file_json", "cases", "json"],
]);
/** @type {Record<keyof Lab["memory"]["suite"], [number, number]>} */
const RANGES = { seed: [0, 2 ** 32 - 1], count: [1, 10_000], rows: [2, 50], cols: [2, 50] };
/** The page gets a turn after cases with this many cells in all. */
const CELLS_PER_SLICE = 20_000;

/**
 * @param {Lab} lab
 * @returns {import("./lab.js").Tab}
 */
export function casesTab(lab) {
  const { say, memory, bench } = lab;
  const fields = /** @type {(keyof typeof RANGES)[]} */ (Object.keys(RANGES)).map((name) => {
    const field = numberField(say(name), memory.suite[name], RANGES[name]);
    field.input.addEventListener("input", () => Object.assign(memory.suite, { [name]: field.input.value }));
    return field;
  });
  const [making, verdict] = [outcome(), outcome()];
  const evidence = h("div", { class: "lab-evidence" });
  /** The wrong answer on the board. @type {Wrong | undefined} */
  let wrong;
  let jobs = 0;

  /**
   * Goes through the suite a slice at a time. Gives nothing if it fails, or if a later job takes over.
   * @template Part
   * @param {ReturnType<typeof outcome>} progress
   * @param {(suite: InternalSuite, start: number, end: number) => Part} work
   */
  const inSlices = async (progress, work) => {
    const job = ++jobs;
    const isWanted = () => job === jobs && progress.element.isConnected;
    /** @type {InternalSuite | undefined} */
    let suite;
    try {
      const [seed, count, rows, cols] = fields.map((field) => wholeNumber(say, field));
      suite = new InternalSuite(seed, count, rows, cols);
      const size = Math.ceil(CELLS_PER_SLICE / Math.max(rows * cols, 100));
      const parts = [work(suite, 0, size)];
      for (let start = size; start < count; start += size) {
        progress.element.setAttribute("aria-busy", "true");
        progress.tell("plain", say("working", start, count));
        await new Promise((resume) => setTimeout(resume));
        if (!isWanted()) return progress.tell("plain");
        parts.push(work(suite, start, start + size));
      }
      return { parts, count, name: `seed${seed}-${rows}x${cols}-${count}` };
    } catch (error) {
      return progress.tell("bad", explain(lab, error));
    } finally {
      progress.element.removeAttribute("aria-busy");
      suite?.free();
    }
  };

  const files = FILES.map(([label, stem, extension], format) =>
    button(say(label), async () => {
      const made = await inSlices(making, (suite, start, end) => suite.write(format, start, end));
      if (!made) return;
      making.tell("plain");
      download(
        `${stem}-${made.name}.${extension}`,
        made.parts.join(""),
        extension === "json" ? "application/json" : "text/plain",
      );
    }),
  );

  const check = async () => {
    const lines = asLines(memory.answers);
    wrong = undefined;
    lab.update();
    const checked = await inSlices(verdict, (suite, start, end) => suite.check(lines, start, end));
    if (!checked) return;
    const { parts, count } = checked;
    const [right, bare] = /** @type {const} */ (["right", "without_path"]).map((name) =>
      parts.reduce((sum, part) => sum + part[name], 0),
    );
    const { given } = parts[0];
    wrong = parts.find((part) => part.wrong)?.wrong ?? undefined;
    verdict.tell(
      wrong || given > count ? "bad" : "good",
      wrong ? tellWrong(lab, wrong) : say("all_right", count),
      Boolean(wrong) && say("some_right", right, count),
      given > count && say("too_many_answers", given, count),
      bare > 0 && say("without_path", bare),
      wrong?.index === 0 && wrong.fault === "wrong_ends" && say("none_right"),
    );
    if (!wrong) return;
    showEvidence(lab, evidence, wrong, lines);
    bench.borrow(wrong.position);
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
  const starterButton = button(say("file_starter"), () => download("starter.cpp", starter));
  return {
    desk: h("div", { class: "lab-verdict" }, verdict.element),
    side: [
      section(
        say("cases_make"),
        h("p", { class: "lab-note" }, say("cases_intro")),
        row(...fields.map((field) => field.label)),
        h("div", { class: "lab-files" }, ...files, starterButton),
        making.element,
      ),
      section(
        say("cases_check"),
        answers.label,
        row(button(say("check"), check, "button primary"), ...openButton(say("open"), onText)),
        evidence,
      ),
    ],
    onText,
    update() {
      const shown = wrong?.position.board === memory.board ? wrong : undefined;
      evidence.hidden = !shown;
      bench.mark(shown ? { ...shown, picked: memory.picked } : {});
    },
  };
}

/**
 * @param {Lab} lab
 * @param {Wrong} wrong
 */
function tellWrong({ say }, { index, position, fault, cell }) {
  const reason = say(/** @type {"fault_blocked"} */ (`fault_${fault}`), cell && cellText(cell));
  return say("wrong_case", index + 1, ...position.pair.map(cellText), reason);
}

/**
 * @param {Lab} lab
 * @param {HTMLElement} place
 * @param {Wrong} wrong
 * @param {string} lines
 */
function showEvidence(lab, place, { line, right }, lines) {
  const { say } = lab;
  const MOST_QUOTED = 120;
  const study = () => {
    lab.memory.mistakes.clear();
    lab.showTab("search");
    lab.bench.record(0);
  };
  setChildren(
    place,
    h(
      "ul",
      { class: "lab-key" },
      line > 0 &&
        keyEntry(
          "given",
          say("wrong_line", line),
          h("code", {}, lines.split("\n")[line - 1].slice(0, MOST_QUOTED)),
        ),
      keyEntry("right", say("right_answer"), h("code", {}, [right.length, ...right.flat()].join(" "))),
    ),
    row(button(say("study"), study)),
  );
}

/**
 * Answers as JSON become a line each: a list of paths, or the downloaded file with its paths replaced.
 * @param {string} text
 */
function asLines(text) {
  try {
    const data = JSON.parse(text);
    /** @type {any[]} */
    const list = data.cases ?? data;
    // A lone line such as [[0, 0], [0, 2]] is one path.
    if (list.some((answer) => typeof answer?.[0] === "number")) return text;
    const paths = list.map((answer) => (answer?.constructor === Object ? answer.path : answer));
    return paths.map((path) => (path?.length === 0 ? "0" : (JSON.stringify(path) ?? "?"))).join("\n");
  } catch {
    return text.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  }
}
