// An attempt as the short text that a course site keeps between visits. See docs/formats.md.
import { base64urlnopad } from "@scure/base";

/** @typedef {import("../../engine/pairs.js").Attempt} Attempt */

/** The low bits of a row's byte tell which of these hold it, and the high bits count its misses. */
const SETS = /** @type {const} */ (["due", "known", "missed", "cleared"]);
const MOST_MISSES = 15;
const STAGES = /** @type {const} */ (["asking", "practising", "finished"]);
const SENSES = /** @type {const} */ (["basic", "full"]);
const PLACE = /^pairs2\.([\da-z]*)\.([01])\.(\d+)\.([\w-]+)\.((?:\d+\.){4}[0-2])\.(.*)$/s;

/** @param {number[]} misses */
const missedRows = (misses) => [...misses.keys()].filter((row) => misses[row] > 0);

/** @param {Attempt} attempt */
export function writePlace(attempt) {
  const { pass, round, earlierRounds, ms, roundMs, stage, senses, seed, misses } = attempt;
  const bytes = Uint8Array.from(misses, (count) => Math.min(count, MOST_MISSES) << SETS.length);
  for (const [bit, set] of SETS.entries()) for (const row of attempt[set]) bytes[row] |= 1 << bit;
  const takenFor = new Map(attempt.confused);
  const confused = missedRows(misses).map((row) =>
    ((takenFor.get(row) ?? -1) + 1).toString(36).padStart(2, "0"),
  );
  const added = [confused.join(""), SENSES.indexOf(senses), roundMs];
  const numbers = [pass, round, earlierRounds, ms, STAGES.indexOf(stage)];
  return ["pairs2", ...added, base64urlnopad.encode(bytes), ...numbers, seed].join(".");
}

/**
 * There is none if the text is damaged.
 * @param {string} text
 * @param {Attempt} fresh A new attempt through the same list.
 * @returns {Attempt | undefined}
 */
export function readPlace(text, fresh) {
  const [, others, senses, roundMs, data, numbers, seed] =
    PLACE.exec(text.replace(/^pairs1\./, "pairs2..0.0.")) ?? [];
  try {
    const bytes = [...base64urlnopad.decode(data)];
    const [pass, round, earlierRounds, ms, stage] = numbers.split(".").map(Number);
    const [due, known, missed, cleared] = SETS.map((_, bit) =>
      [...bytes.keys()].filter((row) => (bytes[row] >> bit) & 1),
    );
    const misses = bytes.map((byte) => byte >> SETS.length);
    const confused = missedRows(misses)
      .map(
        (row, at) =>
          /** @type {[number, number]} */ ([row, Number.parseInt(others.slice(2 * at, 2 * at + 2), 36) - 1]),
      )
      .filter(([, other]) => other >= 0 && other < bytes.length);
    if (bytes.length !== fresh.misses.length || due.length === 0) return undefined;
    const rows = { due, known, missed, cleared, misses, confused };
    const times = { pass, round, earlierRounds, ms, roundMs: Number(roundMs) };
    return { ...fresh, ...rows, ...times, seed, stage: STAGES[stage], senses: SENSES[Number(senses)] };
  } catch {
    return undefined;
  }
}
