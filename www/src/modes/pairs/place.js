// A run as the short text that a course site keeps between visits: a byte for each row. See docs/formats.md.
import { base64urlnopad } from "@scure/base";

/** @typedef {import("./run.js").Run} Run */

/** The low bits of a row's byte tell which of these hold it, and the high bits count its misses. */
const SETS = /** @type {const} */ (["due", "known", "missed", "cleared"]);
const MOST_MISSES = 15;
const STAGES = /** @type {const} */ (["asking", "practising", "finished"]);

/** @param {Run} run */
export function writePlace(run) {
  const bytes = Uint8Array.from(run.misses, (count) => Math.min(count, MOST_MISSES) << SETS.length);
  for (const [bit, set] of SETS.entries()) for (const row of run[set]) bytes[row] |= 1 << bit;
  const numbers = [run.pass, run.round, run.earlierRounds, run.ms, STAGES.indexOf(run.stage)];
  return ["pairs1", base64urlnopad.encode(bytes), ...numbers, run.seed].join(".");
}

/**
 * There is none if the text is damaged.
 * @param {string} text
 * @param {Run} fresh A new run through the same list.
 * @returns {Run | undefined}
 */
export function readPlace(text, fresh) {
  const [, data, numbers, seed] = /^pairs1\.([\w-]+)\.((?:\d+\.){4}[0-2])\.(.*)$/s.exec(text) ?? [];
  try {
    const bytes = [...base64urlnopad.decode(data)];
    const [pass, round, earlierRounds, ms, stage] = numbers.split(".").map(Number);
    const [due, known, missed, cleared] = SETS.map((_, bit) =>
      [...bytes.keys()].filter((row) => (bytes[row] >> bit) & 1),
    );
    const misses = bytes.map((byte) => byte >> SETS.length);
    if (bytes.length !== fresh.misses.length || due.length === 0) return undefined;
    const rows = { due, known, missed, cleared, misses };
    return { ...fresh, ...rows, seed, pass, round, earlierRounds, ms, stage: STAGES[stage] };
  } catch {
    return undefined;
  }
}
