// What the teacher has said that a column holds, and the cells that follow from it.
import { inTime, once } from "../../../engine/on-demand.js";
import { loadFormulas } from "../../../modes/pairs/formulas/load.js";
import { partsOf, textOf } from "../../../modes/pairs/sides.js";

/** @typedef {import("../list/table.js").Table} Table */
/** @typedef {"maths" | "chemistry"} Subject */

/**
 * @typedef {object} Mark
 * @property {"" | Subject} [formula]
 * @property {"" | "pinyin" | "own" | number} [reading] A number is a column. Left out, it is the reader's guess.
 * @property {"" | "also" | "only"} [sound] Whether the side is heard as well as read, or instead.
 */

/** @typedef {Record<number, Mark>} Marks By column. */

/**
 * A side in the table. A `tex` or `reading` that is left out is yet to be worked out, and with "" there is none.
 * `subject` is that of the formula that it had before an edit, and it `isBad` if it should be one and is not.
 * @typedef {import("../../../modes/pairs/sides.js").Parts & {subject?: Subject, isBad?: boolean}} Cell
 */

const loadTex = once(async () => {
  const [{ texOf }, { isFormula }] = await Promise.all([inTime(import("./tex.js")), loadFormulas()]);
  /** There is none for a bad formula. @param {Subject} subject @param {string} text */
  return (subject, text) => {
    const tex = texOf(subject, text);
    return tex && !isFormula(tex) ? undefined : tex;
  };
});

const loadPinyin = once(async () => (await inTime(import("./pinyin.js"))).pinyinOf);

/**
 * Loads what `dress` needs for these marks.
 * @param {Mark[]} marks
 */
export const loadFor = (marks) =>
  Promise.all(
    marks.flatMap(({ formula, reading }) => [formula && loadTex(), reading === "pinyin" && loadPinyin()]),
  );

/** @param {string} tex @returns {Subject} */
const subjectOf = (tex) => (tex.startsWith("\\ce{") ? "chemistry" : "maths");

/** @param {Table} table @param {number} column @returns {Cell[]} */
export const cellsIn = ({ rows }, column) =>
  rows.filter(({ role }) => role === "pair").map(({ cells }) => partsOf(cells[column] ?? ""));

/**
 * The side that the reader's column of readings is for. Phonetics spell out an alphabet's words, and anything else
 * spells out another script.
 * @param {Table} table
 * @param {number} reading
 */
function columnRead(table, reading) {
  /** @param {number} column @param {RegExp} pattern */
  const share = (column, pattern) => cellsIn(table, column).filter(({ text }) => pattern.test(text)).length;
  const isPhonetic = 4 * share(reading, /^[/[]|[ˈˌːəɪʊʃʒθðŋɔɒæʌ]/) > share(reading, /./);
  const [front, back] = table.columns.map((column) => share(column, /(?!\p{sc=Latin})\p{L}/u));
  // A Chinese gloss of a Japanese word is no easier to tell than by its place.
  if (Math.min(front, back) >= Math.max(front, back) / 2) return Math.min(...table.columns);
  return table.columns[Number(back > front !== isPhonetic)];
}

/**
 * Each side's mark, with the reader's guess where the teacher has made no choice.
 * @param {Table} table
 * @param {Marks} marks
 * @returns {Mark[]}
 */
export function marksOfSides(table, marks = {}) {
  const { columns, reading: guess } = table;
  const isFree = typeof guess === "number" && !columns.some((column) => marks[column]?.reading === guess);
  const read = isFree ? columnRead(table, guess) : -1;
  return columns.map((column) => {
    const { reading = column === read ? Number(guess) : "", ...rest } = marks[column] ?? {};
    return { ...rest, reading: columns.some((side) => side === reading) ? "" : reading };
  });
}

/**
 * Works out what each side's cells still lack, as far as the parts for that have been loaded. A row that lacks
 * nothing stays the same object.
 * @param {Table} table
 * @param {Marks} [marks]
 * @returns {Table}
 */
export function dress(table, marks = {}) {
  const sides = marksOfSides(table, marks);
  return changeCells(table, table.columns, (cell, cells, side) => {
    const { formula, reading: source, sound } = sides[side];
    const text = cell.text.trim();
    /** @type {Partial<Cell>} */
    const change = sound === "only" && text ? { listen: true } : {};
    const subject = cell.subject ?? formula;
    if (subject && loadTex.loaded && cell.tex === undefined && !cell.isBad) {
      change.tex = loadTex.loaded(subject, text);
      change.isBad = change.tex === undefined;
    }
    const found =
      source === "pinyin"
        ? loadPinyin.loaded?.(text)
        : textOf(cells[Number.parseInt(String(source), 10)] ?? "");
    const reading = cell.reading ?? (found || undefined);
    // It must neither repeat its own side nor give the other away.
    change.reading = [text, textOf(cells[table.columns[1 - side]] ?? "")].includes(reading || "\0")
      ? undefined
      : reading;
    return change;
  });
}

/** @type {Record<keyof Mark, Partial<Cell>>} */
const CLEARED = {
  formula: { tex: undefined, subject: undefined, isBad: undefined },
  reading: { reading: undefined },
  sound: { listen: undefined },
};

/**
 * Takes from a column's cells what a mark had given them, to make way for a new one. Recordings stay, and so do readings
 * if the teacher is to type their own.
 * @param {Table} table
 * @param {number} column
 * @param {Mark} mark
 */
export function undress(table, column, mark) {
  const names = /** @type {(keyof Mark)[]} */ (Object.keys(mark)).filter((name) => mark[name] !== "own");
  return changeCells(table, [column], () => Object.assign({}, ...names.map((name) => CLEARED[name])));
}

/**
 * @param {Table} table
 * @param {number[]} columns
 * @param {(cell: Cell, cells: import("../list/table.js").Side[], at: number) => Partial<Cell>} changeOf
 * @returns {Table}
 */
function changeCells(table, columns, changeOf) {
  const rows = table.rows.map((row) => {
    let { cells } = row;
    for (const [at, column] of row.role === "pair" ? columns.entries() : []) {
      if (cells[column] === undefined) continue;
      const cell = partsOf(cells[column]);
      const change = changeOf(cell, row.cells, at);
      if (Object.entries(change).some(([name, value]) => Object(cell)[name] !== value))
        cells = Object.assign([...cells], { [column]: { ...cell, ...change } });
    }
    return cells === row.cells ? row : { ...row, cells };
  });
  return rows.every((row, at) => row === table.rows[at]) ? table : { ...table, rows };
}

/**
 * A cell whose text has been edited. What was worked out from the old text goes.
 * @param {Cell} cell
 * @param {string} text
 * @param {Mark} mark
 * @returns {Cell | string}
 */
export function retyped(cell, text, { reading: source }) {
  const { tex, isBad, subject = tex ? subjectOf(tex) : undefined, reading, ...rest } = cell;
  const edited = { ...rest, text, subject, reading: source === "pinyin" ? undefined : reading };
  return Object.values(edited).filter((value) => value !== undefined).length === 1 ? text : edited;
}

/**
 * The marks of a list that comes with its parts, as a published one does.
 * @param {import("../../../modes/pairs/sides.js").Pair[]} pairs
 * @returns {Marks}
 */
export function marksOfPairs(pairs) {
  return Object.fromEntries(
    [0, 1].map((side) => {
      const cells = pairs.map((pair) => partsOf(pair[side]));
      /** What all the cells have in common, if anything. @param {(cell: Cell) => unknown} partOf */
      const shared = (partOf) => new Set(cells.map(partOf)).size === 1 && partOf(cells[0]);
      const mark = {
        formula: shared(({ tex }) => tex && subjectOf(tex)),
        sound: shared(({ listen }) => listen && "only"),
      };
      return [side, Object.fromEntries(Object.entries(mark).filter(([, value]) => value))];
    }),
  );
}
