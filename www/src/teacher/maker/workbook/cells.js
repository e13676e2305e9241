// A workbook's cells as Excel shows them: `50%` and `3/4`, not 0.5 and 0.75.
import { format } from "numfmt";
import { find, isTrue, parse, scan } from "./xml.js";

/** @typedef {import("@rgrove/parse-xml").XmlElement} XmlElement */

const DAYS_FROM_1900_TO_1904 = 1462;

/**
 * The formats that a workbook names by number alone. A short date varies by country, so it is given in ISO form,
 * and the East Asian ones are given as in China.
 */
const BUILT_IN_FORMATS = Object.entries({
  0: [1],
  "0.00": [2],
  "#,##0": [3, 37, 38],
  "#,##0.00": [4, 39, 40],
  "0%": [9],
  "0.00%": [10],
  "0.00E+00": [11],
  "# ?/?": [12],
  "# ??/??": [13],
  "yyyy-mm-dd": [14, 30],
  "d-mmm-yy": [15],
  "d-mmm": [16],
  "mmm-yy": [17],
  "h:mm AM/PM": [18],
  "h:mm:ss AM/PM": [19],
  "h:mm": [20],
  "h:mm:ss": [21],
  "yyyy-mm-dd h:mm": [22],
  "mm:ss": [45],
  "[h]:mm:ss": [46],
  'yyyy"年"m"月"': [27, 36, 50, 52, 57],
  'm"月"d"日"': [28, 29, 51, 53, 54, 58],
  'yyyy"年"m"月"d"日"': [31],
  'h"时"mm"分"': [32, 34, 55],
  'h"时"mm"分"ss"秒"': [33, 35, 56],
}).flatMap(([pattern, ids]) => ids.map((id) => [id, pattern]));

/**
 * Plain or in styled runs, without the reading aids that Japanese text carries.
 * @param {XmlElement | undefined} string
 */
function textOf(string) {
  const text = [...find(string, "t"), ...find(string, "r", "t")].map(({ text }) => text).join("");
  return text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/**
 * @param {import("./xml.js").Parts} parts
 * @param {XmlElement} workbook
 */
export function cellReader(parts, workbook) {
  // They belong to all the sheets, so only those that are asked for are parsed.
  const strings = [...scan(parts.text("xl/sharedStrings.xml"), "si")];
  const styles = parts.root("xl/styles.xml");
  const own = find(styles, "numFmts", "numFmt").map(({ attributes }) => [
    attributes.numFmtId,
    attributes.formatCode,
  ]);
  const formats = Object.fromEntries([...BUILT_IN_FORMATS, ...own]);
  const boldFonts = find(styles, "fonts", "font").map((font) =>
    find(font, "b").some(({ attributes }) => isTrue(attributes.val ?? "1")),
  );
  const looks = find(styles, "cellXfs", "xf").map(({ attributes }) => attributes);
  const countsFrom1904 = isTrue(find(workbook, "workbookPr")[0]?.attributes.date1904);
  /** @param {XmlElement} cell */
  const lookOf = (cell) => looks[Number(cell.attributes.s ?? 0)];
  return {
    /** @param {XmlElement} cell */
    isBold: (cell) => Boolean(boldFonts[Number(lookOf(cell)?.fontId)]),
    /** @param {XmlElement} cell */
    show(cell) {
      const type = cell.attributes.t ?? "n";
      const value = find(cell, "v")[0]?.text ?? "";
      if (type === "inlineStr") return textOf(find(cell, "is")[0]);
      // An error such as #N/A is no side, and its row is then named as lacking one.
      if (type === "e" || value === "") return "";
      if (type === "s") return textOf(parse(strings[Number(value)] ?? "<si/>"));
      if (type === "b") return value === "1" ? "TRUE" : "FALSE";
      return type === "n" ? showNumber(value, countsFrom1904, formats[lookOf(cell)?.numFmtId]) : value;
    },
  };
}

/**
 * @param {string} value
 * @param {boolean} countsFrom1904
 */
function showNumber(value, countsFrom1904, pattern = "General") {
  if (pattern === "General") return String(Number(Number(value).toPrecision(15)));
  const isDate = /yy|mmm|d/.test(pattern.replace(/".*?"|\[.*?\]/g, ""));
  const number = Number(value) + (isDate && countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
  const options = { throws: false, invalid: value };
  // A date in a form that the library lacks, such as a Japanese era's, is still a date.
  return format(pattern, number, {
    ...options,
    invalid: isDate ? format("yyyy-mm-dd", number, options) : value,
  });
}
