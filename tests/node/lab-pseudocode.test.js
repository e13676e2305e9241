// Each line of the pseudocode is translated word for word, and the program that the lines make is run.
// It must take the very steps that the lab shows. A line that is reworded needs a new translation here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { searchFrame, searchOutcome } from "../../www/src/engine/lab.js";
import { codeLines } from "../../www/src/lab/search/pseudocode.js";
import { allMistakes, FINDERS, findersOf } from "../../www/src/lab/state.js";
import { english, study } from "./lab.js";

const skip = (condition, step) => `if (${condition}) { show("${step}", n); continue; }`;
const rows = (which) => `if (A[1] !== B[1]) for (const r of ${which})`;
const columns = (which) => `if (A[0] !== B[0]) for (const c of ${which})`;

const MEANINGS = {
  "cost = (turns, length), turns first":
    "const cost = (it) => (it ? it.turns * 1000 + it.length : Infinity);",
  "queue ← [(A, no direction, 0 turns)]": `const queue = [start]; show("start", start);`,
  "while queue: s ← its front": "search: for (let s; (s = queue.shift()); )",
  "if s.turns > best.turns: stop": "if (s.turns > best?.turns) break;",
  // Taking a state is shown once it is certain to be searched.
  "for each step n from s, except back:": `if (!s.isCall) show("dequeue", s); for (const n of stepsFrom(s))`,
  "a change of direction is a turn": "if (s.dir !== null && n.dir !== s.dir) n.turns++;",
  "any new direction is a turn, even at A": "if (n.dir !== s.dir) n.turns++;",
  "if n.turns > T: skip": skip("n.turns > T", "too_many_turns"),
  "if n.turns ≥ best.turns: skip": skip("n.turns >= best?.turns", "no_better"),
  "if n costs no less than best: skip": skip("cost(n) >= cost(best)", "no_better"),
  "if n is beyond the ring: skip": skip("!isWithin(n.cell, 1)", "outside"),
  "if n is off the board: skip": skip("!isWithin(n.cell, 0)", "outside"),
  "if n is at B: best ← n; skip": `if (same(n.cell, B)) { best = n; show("arrive", n); continue; }`,
  "if n is at B: best ← n; stop": `if (same(n.cell, B)) { best = n; show("arrive", n); break search; }`,
  "if n has no turn left, nor faces B: skip": skip("n.turns === T && !faces(n, B)", "off_course"),
  "if n holds a tile or stone: skip": skip("holds(n.cell)", "occupied"),
  "if (cell, dir) was seen with no more turns: skip": skip(
    "seen.some((it) => same(it.cell, n.cell) && it.dir === n.dir && it.turns <= n.turns)",
    "visited",
  ),
  "if (cell, dir) was seen at no more cost: skip": skip(
    "seen.some((it) => same(it.cell, n.cell) && it.dir === n.dir && cost(it) <= cost(n))",
    "visited",
  ),
  "if n's cell is seen: skip": skip("seen.some((it) => same(it.cell, n.cell))", "visited"),
  "mark n seen; prev[n] ← s; queue n": `seen.push(n); queue.push(n); show("enqueue", n);`,
  "mark n seen; prev[n] ← s": "seen.push(n);",
  "if n did not turn: n to the front": `if (n.turns === s.turns) { queue.unshift(n); show("push_front", n); }`,
  "else: n to the back": `else { queue.push(n); show("enqueue", n); }`,
  "(nothing goes to the front)": "",
  "n to the back": `queue.push(n); show("enqueue", n);`,
  "follow prev from best back to A": `for (let it = best; it; it = it.prev) show("walk_back", it);`,
  "return that path, or none": "return best;",

  "visit(s): mark s's cell": "function visit(s)",
  "if n's cell is marked: skip": skip("marked.has(String(n.cell))", "visited"),
  "visit(n)": `show("enter", n); visit(n);`,
  "unmark s's cell": `marked.delete(String(s.cell)); show("leave", s);`,
  "(s's cell stays marked)": `show("leave", s);`,
  "visit((A, no direction, 0 turns))": `show("start", start); visit(start);`,
  "return best, or none": "return best;",

  "if A, B are in line: try straight": `if (A[0] === B[0] || A[1] === B[1]) attempt("straight");`,
  "else: try each corner until one is clear": `else attempt("corner", [A[0], B[1]]) || attempt("corner", [B[0], A[1]]);`,
  "if one was clear: return it": "if (clear.length > 0) return clear[0];",
  "if A.col ≠ B.col, for each other row r, ring included:": rows("others(0, 1)"),
  "if A.col ≠ B.col, for each other row r of the board:": rows("others(0, 0)"),
  "if A.col ≠ B.col, for each row r between them:": rows("between(0)"),
  "try A → [r, A.col] → [r, B.col] → B": `attempt("row_corridor", [r, A[1]], [r, B[1]]);`,
  "if A.row ≠ B.row, for each other column c, ring included:": columns("others(1, 1)"),
  "if A.row ≠ B.row, for each other column c of the board:": columns("others(1, 0)"),
  "if A.row ≠ B.row, for each column c between them:": columns("between(1)"),
  "try A → [A.row, c] → [B.row, c] → B": `attempt("column_corridor", [A[0], c], [B[0], c]);`,
  "return the shortest clear one, or none": "return shortest();",
  "if any was clear: return the shortest": "if (clear.length > 0) return shortest();",
  "front ← [A]; turns ← 0": "let front = [A], turns = 0, fresh = [];",
  "until B is hit, or front or turns run out:": "while (!least[B] && front.length > 0 && turns <= T)",
  "cast four rays from each cell of front:":
    "for (const from of front) for (const dir of WAYS) for (const n of ray(from, dir, turns))",
  "end at B, or short of a tile or stone":
    "if (same(n.prev.cell, B) || (holds(n.cell) && !same(n.cell, B))) break;",
  "end short of a cell where a turn costs no more": "if (cost(least[n.cell]) + 1000 <= cost(n)) break;",
  "note each cell's least cost": `if (same(n.prev.cell, from)) show("ray", { ...n, cell: from });
    if (!least[n.cell]) fresh.push(n.cell);
    if (cost(n) < cost(least[n.cell])) least[n.cell] = n;`,
  "front ← the new cells; turns ← turns + 1": "front = fresh; fresh = []; turns++;",
  "return the best that hits B, or none": "return least[B];",
};

/** Indentation makes the blocks. */
function translate(lines) {
  const depthOf = (line = "") => line.search(/\S|$/) / 2;
  const statements = lines.map((line, at) => {
    const words = line.trim().replace(/> \d/, "> T");
    assert.ok(words in MEANINGS, `No translation of: ${words}`);
    const deeper = depthOf(lines[at + 1]) - depthOf(line);
    const opening = words.startsWith("visit(s)") ? "{ s.isCall = true; marked.add(String(s.cell));" : "{";
    return MEANINGS[words] + (deeper > 0 ? opening : "}".repeat(-deeper));
  });
  return `let best;\n${statements.join("\n")}`;
}

const WAYS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const step = (s, dir) => ({
  cell: s.cell.map((line, axis) => line + WAYS[dir][axis]),
  dir,
  turns: s.turns,
  length: s.length + 1,
  prev: s,
});

/** The steps that the lines take, and the turns and length of what they return. */
function run(lines, { position: { cells, ring, turns }, ends: [A, B], mistakes }) {
  const [shown, clear, least] = [[], [], {}];
  const sides = [cells.length, cells[0].length];
  const isWithin = (cell, rim) => cell.every((line, axis) => line >= -rim && line < sides[axis] + rim);
  const holds = ([row, col]) => Boolean(cells[row]?.[col]);
  const show = (type, { cell, dir, turns }) => shown.push([type, cell, dir, turns].join(" "));
  const others = (axis, rim) =>
    Array.from({ length: sides[axis] + 2 * rim }, (_, at) => at - rim).filter(
      (it) => it !== A[axis] && it !== B[axis],
    );
  const world = {
    ...{
      A,
      B,
      T: turns ?? Infinity,
      WAYS: Object.keys(WAYS),
      same,
      isWithin,
      holds,
      show,
      others,
      clear,
      least,
    },
    start: { cell: A, dir: null, turns: 0, length: 0 },
    seen: [],
    marked: new Set(),
    between: (axis) => others(axis, 0).filter((line) => (line - A[axis]) * (line - B[axis]) < 0),
    stepsFrom: (s) =>
      Object.keys(WAYS)
        .map((dir) => step(s, dir))
        .filter((n) => !(s.prev && same(n.cell, s.prev.cell))),
    faces: ({ cell, dir }, goal) =>
      same(
        WAYS[dir],
        goal.map((line, axis) => Math.sign(line - cell[axis])),
      ),
    shortest: () => clear.toSorted((a, b) => a.length - b.length)[0],
    *ray(from, dir, turns) {
      const rim = Number(ring && !mistakes.includes("no_ring"));
      const first = step({ cell: from, turns, length: least[from]?.length ?? 0 }, dir);
      for (let n = first; isWithin(n.cell, rim); n = step(n, dir)) yield n;
    },
    attempt(type, ...corners) {
      show(type, { cell: corners[0] ?? A, dir: null, turns: corners.length });
      let [cell, length] = [A, 0];
      for (const target of [...corners, B]) {
        for (; !same(cell, target); length++) {
          cell = cell.map((line, axis) => line + Math.sign(target[axis] - line));
          if (holds(cell) && !same(cell, B)) return false;
        }
      }
      return clear.push({ turns: corners.length, length });
    },
  };
  const best = new Function(...Object.keys(world), translate(lines))(...Object.values(world));
  return { shown, cost: best ? [best.turns, best.length] : null };
}

function assertFollowsItsCode(search) {
  const told = `${search.finder} ${search.mistakes} ${JSON.stringify(search.position)} ${search.ends}`;
  const { steps, path } = searchOutcome(search);
  const { shown, cost } = run(
    codeLines(english.say, search).map(({ text }) => text),
    search,
  );
  const trace = Array.from({ length: steps }, (_, index) => searchFrame(search, index).step);
  assert.deepEqual(
    trace.map(({ type, cell, direction, turns }) => [type, cell, direction, turns].join(" ")),
    shown,
    told,
  );
  const legs = path
    ?.slice(1)
    .map(([row, col], at) => Math.abs(row - path[at][0]) + Math.abs(col - path[at][1]));
  const counted = search.finder !== "scan" && search.mistakes.includes("first_step_turn");
  assert.deepEqual(path && [path.length - 2 + Number(counted), legs.reduce((a, b) => a + b)], cost, told);
}

const PAIRS = [
  ["12003 04050 00042 35001", [0, 1], [3, 1]],
  ["7301 8002 7108", [2, 1], [0, 3]],
  ["1*00 0020 *030 0*01", [0, 0], [3, 3]],
  ["1200 2000 0002 0021", [3, 3], [0, 0]],
  ["121 0*0", [0, 0], [0, 2]],
  ["010 222 212 222", [0, 1], [2, 1]],
];

for (const finder of FINDERS) {
  test(`${finder} takes the steps of its pseudocode, under any rule and with any mistakes`, () => {
    const able = allMistakes().filter((mistake) => findersOf(mistake).includes(finder));
    const subsets = able.reduce((sets, mistake) => sets.flatMap((set) => [set, [...set, mistake]]), [[]]);
    for (const rules of [{}, { turns: 1 }, { turns: 3 }, { turns: "any", ring: false }])
      for (const [board, ...ends] of PAIRS)
        for (const mistakes of subsets)
          assertFollowsItsCode({ position: study(board, "own", rules), ends, finder, mistakes });
  });
}
