// Recordings that are dropped on the maker, paired by their names.
import { partsOf } from "../../../modes/pairs/sides.js";
import { addPairs, rowsInUse, setSide, sidesOf } from "../list/table.js";

/** A file's name cannot hold every sign, and a Mac spells its accents apart. @param {string} text */
const nameOf = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_\-.,?!:/\\"*。]+/g, " ")
    .trim();

/**
 * Each goes to the sides that bear its name. Any other makes a new pair, of its sound and its name.
 * @param {import("../list/table.js").Table} table
 * @param {{audio: string, text: string}[]} recordings
 */
export function addRecordings(table, recordings) {
  const byName = new Map(recordings.map((recording) => [nameOf(recording.text), recording]));
  const left = new Set(recordings);
  let result = table;
  for (const row of rowsInUse(table)) {
    const sides = sidesOf(row, table.columns).map(partsOf);
    // Where both sides bear it, it is for the one that is heard, or else for the word and not its picture.
    const [side] = /** @type {const} */ ([0, 1])
      .filter((side) => byName.has(nameOf(sides[side].text)))
      .sort((a, b) => rank(sides[b]) - rank(sides[a]));
    const recording = side === undefined ? undefined : byName.get(nameOf(sides[side].text));
    if (!recording) continue;
    left.delete(recording);
    result = setSide(result, row.line, side, { ...sides[side], audio: recording.audio });
  }
  return addPairs(
    result,
    [...left].map((recording) => [{ ...recording, listen: true }, recording.text]),
  );
}

/** @param {import("../../../modes/pairs/sides.js").Parts} side */
const rank = ({ listen, image }) => (listen ? 2 : image ? 0 : 1);
