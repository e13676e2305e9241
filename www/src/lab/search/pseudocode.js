// Each finder in a few lines, under the board's rule and with any mistake written in.
import { phraseOf } from "../say.js";

/** @typedef {import("../../engine/lab.js").Search} Search */

const CHECKS = ["neighbours", "turn", "too_many_turns", "no_better", "outside", "arrive"];
const SHORT_ROUTES = ["straight", "corner", "early_end"];
const RAYS = [
  "cost",
  "front",
  "rounds",
  "ray",
  "ray_end",
  "ray_useless",
  "ray_cost",
  "next_round",
  "rays_end",
];
const CORRIDORS = ["rows", "row_corridor", "columns", "column_corridor"];

/**
 * The names of the lines. A line is lit at each step of its name, and the last at the outcome.
 * @param {Search["finder"]} finder
 * @param {number} turns
 */
function namesOf(finder, turns) {
  switch (finder) {
    case "bfs":
      return ["start", "dequeue", ...CHECKS, "occupied", "visited", "enqueue", "walk_back", "end"];
    case "zero_one":
      return [
        "cost",
        "start",
        "dequeue",
        "stop",
        ...CHECKS,
        "occupied",
        "visited",
        "mark",
        "push_front",
        "enqueue",
        "walk_back",
        "end",
      ];
    case "dfs":
      return [
        "cost",
        "enter",
        ...CHECKS,
        "off_course",
        "occupied",
        "visited",
        "call",
        "leave",
        "start",
        "end",
      ];
    case "scan":
      if (turns === 1) return ["straight", "corner", "end"];
      return [...SHORT_ROUTES, ...CORRIDORS, ...(turns > 2 ? ["corridors_end", ...RAYS] : ["end"])];
  }
}

/**
 * @param {import("../say.js").Say} say
 * @param {Omit<Search, "ends">} search
 */
export function codeLines(say, { finder, mistakes, position: { ring, turns } }) {
  const names = namesOf(finder, turns ?? Infinity).filter(
    (name) => turns !== null || !["too_many_turns", "off_course"].includes(name),
  );
  return names.map((name) => {
    /** @param {string[]} variants */
    const variant = (variants) => phraseOf(say, ...variants.map((it) => `code_${name}_${it}`));
    // In order of name, so that "between_only" wins over "no_ring": it leaves out the ring as well.
    const faulty = variant(mistakes.filter((mistake) => ring || mistake !== "no_ring").sort());
    const phrase = faulty ?? variant(ring ? [finder] : ["no_ring", finder]) ?? phraseOf(say, `code_${name}`);
    return { name, isFaulty: Boolean(faulty), text: say(phrase, { turns }) };
  });
}

/**
 * The line at which a search has ended.
 * @param {{name: string}[]} lines
 * @param {import("../../engine/lab.js").Outcome} outcome
 */
export function lastLine(lines, { path }) {
  const turns = path ? path.length - 2 : Infinity;
  const early = turns < 2 ? "early_end" : turns === 2 && "corridors_end";
  return (lines.find(({ name }) => name === early) ?? lines[lines.length - 1]).name;
}
