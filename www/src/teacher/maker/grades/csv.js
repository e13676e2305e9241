/**
 * A file that Excel opens with Chinese intact, and in which no text is taken for a formula, a number or a date.
 * @param {(string | number)[][]} rows
 */
export function writeCsv(rows) {
  /** @param {string | number} cell */
  const field = (cell) => {
    if (typeof cell === "number") return String(cell);
    const isTakenForMore = /^\s*[=+\-@＝＋－＠]|^[\d\s.,:/e%-]+$/i.test(cell);
    return `"${isTakenForMore ? "'" : ""}${cell.replaceAll('"', '""')}"`;
  };
  return `\ufeff${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
}
