// The sheets of an .xlsx workbook, with each cell as Excel shows it: `50%` and `3/4`, not 0.5 and 0.75.
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { strFromU8, unzipSync } from "fflate";
import { format } from "numfmt";
import { fault } from "../../../game/store/storage.js";

/** @typedef {{name: string, rows: {line: number, cells: string[]}[]}} Sheet */

const MOST_UNZIPPED_BYTES = 20_000_000;
const MOST_COLUMNS = 50;
const DAYS_FROM_1900_TO_1904 = 1462;

/** The formats that a workbook names by number alone. A short date varies by country, so it is given in ISO form. */
const BUILT_IN_FORMATS = {
  ...{
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
  },
  ...{ 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM" },
  ...{ 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm", 45: "mm:ss", 46: "[h]:mm:ss" },
  ...{ 31: 'yyyy"年"m"月"d"日"', 32: 'h"时"mm"分"', 57: 'yyyy"年"m"月"', 58: 'm"月"d"日"' },
};

/**
 * The elements at the end of a path of names, whatever their prefixes.
 * @param {XmlElement | undefined} parent
 * @param {string[]} path
 * @returns {XmlElement[]}
 */
function find(parent, ...path) {
  if (!parent) return [];
  if (path.length === 0) return [parent];
  const elements = parent.children.filter((child) => child instanceof XmlElement);
  return elements
    .filter(({ name }) => name.replace(/.*:/, "") === path[0])
    .flatMap((child) => find(child, ...path.slice(1)));
}

/**
 * Plain or in styled runs, without the reading aids that Japanese text carries.
 * @param {XmlElement | undefined} string
 */
function textOf(string) {
  const text = [...find(string, "t"), ...find(string, "r", "t")].map(({ text }) => text).join("");
  return text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/**
 * The visible sheets that hold anything.
 * @param {Uint8Array} bytes
 * @returns {Sheet[]}
 */
export function readWorkbook(bytes) {
  let room = MOST_UNZIPPED_BYTES;
  /** @param {string} path */
  const open = (path) => {
    /** @param {import("fflate").UnzipFileInfo} file */
    const filter = ({ name, originalSize }) => {
      if (name !== path) return false;
      room -= originalSize;
      if (room < 0) throw fault("file_too_large");
      return true;
    };
    const file = unzipSync(bytes, { filter })[path];
    return (file && parseXml(strFromU8(file)).root) ?? undefined;
  };
  const workbook = open("xl/workbook.xml");
  if (!workbook) throw fault("not_a_list");
  const show = cellReader(workbook, open("xl/sharedStrings.xml"), open("xl/styles.xml"));
  const parts = find(open("xl/_rels/workbook.xml.rels"), "Relationship").map(({ attributes }) => attributes);
  return find(workbook, "sheets", "sheet")
    .filter(({ attributes }) => !/hidden/i.test(attributes.state))
    .map(({ attributes }) => {
      const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
      const target = parts.find(({ Id }) => Id === id)?.Target ?? "";
      return { name: attributes.name, rows: rowsOf(open(target.replace(/^(\/xl\/)?/, "xl/")), show) };
    })
    .filter(({ rows }) => rows.length > 0);
}

/**
 * @param {XmlElement} workbook
 * @param {XmlElement | undefined} shared
 * @param {XmlElement | undefined} styles
 * @returns {(cell: XmlElement) => string}
 */
function cellReader(workbook, shared, styles) {
  const strings = find(shared, "si").map(textOf);
  const own = find(styles, "numFmts", "numFmt").map(({ attributes }) => [
    attributes.numFmtId,
    attributes.formatCode,
  ]);
  const formats = { ...BUILT_IN_FORMATS, ...Object.fromEntries(own) };
  const patterns = find(styles, "cellXfs", "xf").map(({ attributes }) => formats[attributes.numFmtId]);
  const countsFrom1904 = /^(1|true)$/.test(find(workbook, "workbookPr")[0]?.attributes.date1904);
  return (cell) => {
    const { t: type = "n", s: style = 0 } = cell.attributes;
    const value = find(cell, "v")[0]?.text ?? "";
    if (type === "inlineStr") return textOf(find(cell, "is")[0]);
    // An error such as #N/A is no side, and its row is then named as lacking one.
    if (type === "e" || value === "") return "";
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "b") return value === "1" ? "TRUE" : "FALSE";
    if (type !== "n") return value;
    const pattern = patterns[Number(style)] ?? "General";
    if (pattern === "General") return String(Number(Number(value).toPrecision(15)));
    const shift =
      countsFrom1904 && /yy|mmm|d/.test(pattern.replace(/".*?"|\[.*?\]/g, "")) ? DAYS_FROM_1900_TO_1904 : 0;
    return format(pattern, Number(value) + shift, { throws: false, invalid: value });
  };
}

/**
 * @param {XmlElement | undefined} sheet
 * @param {(cell: XmlElement) => string} show
 */
function rowsOf(sheet, show) {
  const rows = find(sheet, "sheetData", "row").map((row, at) => {
    /** @type {string[]} */
    const cells = [];
    for (const cell of find(row, "c")) {
      const column = cell.attributes.r ? placeOf(cell.attributes.r).column : cells.length;
      if (column < MOST_COLUMNS) cells[column] = show(cell).trim();
    }
    return { line: Number(row.attributes.r) || at + 1, cells: Array.from(cells, (cell) => cell ?? "") };
  });
  // A cell that is merged down a column, such as one back for three fronts, belongs to each of its rows.
  for (const { attributes } of find(sheet, "mergeCells", "mergeCell")) {
    const [from, to = from] = attributes.ref.split(":").map(placeOf);
    const [top, ...below] = rows.filter(({ line }) => line >= from.line && line <= to.line);
    if (from.column === to.column)
      for (const { cells } of below)
        if (from.column < cells.length) cells[from.column] = top.cells[from.column] ?? "";
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** @param {string} reference Such as `B7`. */
function placeOf(reference) {
  const letters = [...reference.replace(/\d+/, "")];
  const column = letters.reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0) - 1;
  return { column, line: Number(reference.replace(/\D+/, "")) };
}
