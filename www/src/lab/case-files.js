// Test cases and answers as text. These formats are a promise: see docs/lab.md.

/** @typedef {import("#wasm").Cell} Cell */
/** @typedef {Pick<import("#wasm").InternalCase, "board" | "a" | "b" | "path">} Case */
/** A bare yes has no points. @typedef {{connects: boolean, points: Cell[]}} Answer */

/**
 * @typedef {object} Format
 * @property {string} stem
 * @property {"txt" | "json"} extension
 * @property {(oneCase: Case) => string} entry
 * @property {(entries: string[], seed: number) => string} file
 */

const NAME = "lianliankan-cases";
const VERSION = 1;

/** @param {Cell[] | null} path */
export const answerLine = (path) => [path?.length ?? 0, ...(path ?? []).flat()].join(" ");

/** @type {Record<"cases" | "answers" | "json", Format>} */
export const FORMATS = {
  cases: {
    stem: "cases",
    extension: "txt",
    entry: ({ board, a, b }) =>
      [[board.length, board[0].length], ...board, [...a, ...b]].map((line) => line.join(" ")).join("\n"),
    file: (entries, seed) =>
      `${NAME} ${VERSION} seed ${seed}\n${entries.length}\n\n${entries.join("\n\n")}\n`,
  },
  answers: {
    stem: "answers",
    extension: "txt",
    entry: ({ path }) => answerLine(path),
    file: (entries) => `${entries.join("\n")}\n`,
  },
  json: {
    stem: "cases",
    extension: "json",
    entry: ({ board, a, b, path }) => JSON.stringify({ board, a, b, path }),
    file: (entries, seed) =>
      `{"format":"${NAME}","version":${VERSION},"seed":${seed},"cases":[\n${entries.join(",\n")}\n]}\n`,
  },
};

/**
 * One entry for each answer: a line that is not blank, or an item of a JSON list. Lines count from 1.
 * @param {string} text
 */
export function splitAnswers(text) {
  const lines = jsonAnswers(text) ?? text.split(/\r{0,2}\n|\r/);
  return lines.map((text, index) => ({ text, line: index + 1 })).filter(({ text }) => text.trim());
}

/**
 * A list of paths, or the downloaded file with its paths replaced.
 * @param {string} text
 */
function jsonAnswers(text) {
  try {
    const data = JSON.parse(text);
    /** @type {any[]} */
    const list = data.cases ?? data;
    // A lone line such as [[0, 0], [0, 2]] is one path.
    if (list.some((answer) => answer?.length === 2 && typeof answer[0] === "number")) return undefined;
    const paths = list.map((answer) => (answer?.constructor === Object ? answer.path : answer));
    return paths.map((path) => (path?.length === 0 ? "0" : (JSON.stringify(path) ?? "?")));
  } catch {
    return undefined;
  }
}

/**
 * Reads `3 0 0 0 2 1 2`, and what people print in its place: `Case 4: (0,0) -> (0,2) -> (1,2)`, or `NO`.
 * @param {string} line
 * @returns {Answer | undefined}
 */
export function readAnswer(line) {
  const plain = line.normalize("NFKC").toLowerCase();
  const words = plain.slice(plain.lastIndexOf(":") + 1).match(/-?\d[\w.]*|\p{L}+/gu) ?? [];
  if (words.some((word) => /^(no?|false|none|null|impossible|否|不能|无|无解)$/.test(word)))
    return { connects: false, points: [] };
  const figures = words.filter((word) => !/^(y|yes|true|是|能)$/.test(word));
  if (words.length === 0 || !figures.every((word) => /^-?\d{1,4}$/.test(word))) return undefined;

  const numbers = figures.map(Number);
  if (numbers.length === 1 && Math.abs(numbers[0]) <= 1) return { connects: numbers[0] === 1, points: [] };
  if (numbers.length % 2 === 1 && 2 * Number(numbers.shift()) !== numbers.length) return undefined;
  const points = Array.from(
    { length: numbers.length / 2 },
    (_, n) => /** @type {Cell} */ (numbers.slice(2 * n, 2 * n + 2)),
  );
  return { connects: true, points };
}
