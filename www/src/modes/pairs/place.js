// An attempt as the short text that a course site keeps between visits: a byte for each row. See docs/formats.md.
import { base64urlnopad } from "@scure/base";

/** @typedef {import("../../engine/pairs.js").Attempt} Attempt */

/** The low bits of a row's byte tell which of these hold it, and the high bits count its misses. */
const SETS = /** @type {const} */ (["due", "known", "missed", "cleared"]);
const MOST_MISSES = 15;
const STAGES = /** @type {const} */ (["asking", "practising", "finished"]);

/** @param {Attempt} attempt */
export function writePlace(attempt) {
  const bytes = Uint8Array.from(attempt.misses, (count) => Math.min(count, MOST_MISSES) << SETS.length);
  for (const [bit, set] of SETS.entries()) for (const row of attempt[set]) bytes[row] |= 1 << bit;
  const numbers = [
    attempt.pass,
    attempt.round,
    attempt.earlierRounds,
    attempt.ms,
    STAGES.indexOf(attempt.stage),
  ];
  return ["pairs1", base64urlnopad.encode(bytes), ...numbers, attempt.seed].join(".");
}

/**
 * There is none if the text is damaged.
 * @param {string} text
 * @param {Attempt} fresh A new attempt through the same list.
 * @returns {Attempt | undefined}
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
