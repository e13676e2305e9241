// The chosen finder in a few lines, with the present one lit and any mistake written in.
import { h, setChildren } from "./dom.js";
import { en } from "./words/en.js";

/** A line that does something is named after the step that it makes. The last is the outcome. */
const LINES = /** @type {const} */ ({
  bfs: [
    "start",
    "dequeue",
    "neighbours",
    "too_many_turns",
    "no_better",
    "outside",
    "arrive",
    "occupied",
    "visited",
    "enqueue",
    "walk_back",
    "bfs_end",
  ],
  scan: ["straight", "corner", "early_end", "rows", "row_corridor", "columns", "column_corridor", "scan_end"],
});

/** @param {import("./lab.js").Lab} lab */
export function pseudocode({ say, memory, bench }) {
  const element = h("ol", { class: "lab-code", "aria-label": say("pseudocode") });

  const litLine = () => {
    const { recording, step } = bench;
    if (!recording) return undefined;
    const endedEarly = memory.finder === "scan" && recording.path && recording.path.length < 4;
    return recording.steps[step]?.type ?? (endedEarly ? "early_end" : `${memory.finder}_end`);
  };

  const update = () => {
    const lit = litLine();
    const lines = LINES[memory.finder].map((line) => {
      // In order of name, so that "between_only" wins over "no_ring": it leaves out the ring as well.
      const faulty = /** @type {(keyof typeof en)[]} */ (
        [...memory.mistakes].sort().map((mistake) => `code_${line}_${mistake}`)
      ).find((phrase) => phrase in en);
      return h(
        "li",
        { class: faulty && "faulty", "aria-current": line === lit && "step" },
        say(faulty ?? `code_${line}`),
      );
    });
    setChildren(element, ...lines);
  };
  return { element, update };
}
