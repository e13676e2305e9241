// Where a chapter's levels stand, in percent across and down.

/** @typedef {[number, number]} Place */

const IN_A_ROW = 3;

/** On a tall screen the road winds down in rows. @param {number} count */
export const rowsFor = (count) => Math.ceil(count / IN_A_ROW);

/** @type {(count: number) => Place[]} */
export const tallStops = (count) =>
  Array.from({ length: count }, (_, index) => {
    const [row, step] = [Math.floor(index / IN_A_ROW), index % IN_A_ROW];
    const column = row % 2 ? IN_A_ROW - 1 - step : step;
    return [17 + 33 * column, (100 * (row + 0.5 + 0.1 * (step - 1))) / rowsFor(count)];
  });

/** On a wide one it zigzags across. @type {(count: number) => Place[]} */
export const wideStops = (count) =>
  Array.from({ length: count }, (_, index) => [7 + (86 * index) / (count - 1), index % 2 ? 27 : 73]);

/** A smooth road through the stops. @param {Place[]} stops */
export function road(stops) {
  /** @param {number} index */
  const at = (index) => stops[Math.min(Math.max(index, 0), stops.length - 1)];
  /** @param {number} index @param {number} toward */
  const handle = (index, toward) =>
    [0, 1].map((axis) => at(index)[axis] + (at(index + toward)[axis] - at(index - toward)[axis]) / 4);
  return `M${stops[0]}${stops
    .slice(1)
    .map((stop, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${stop}`)
    .join("")}`;
}
