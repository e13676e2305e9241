// The player's choices.
import { BACKGROUNDS } from "../../ui/art/backdrops.js";
import { EDGES } from "../../ui/art/edges.js";
import { SETS } from "../../ui/art/sets.js";
import { LANGUAGES } from "../../ui/words/languages.js";

const LANGUAGE_IDS = LANGUAGES.map(({ id }) => id);

/** Each setting's values. The first is its default. */
export const CHOICES = /** @type {const} */ ({
  language: ["auto", ...LANGUAGE_IDS],
  /** The host page's language when the player chose another, which then comes first. */
  overruled: ["none", ...LANGUAGE_IDS],
  theme: ["auto", "light", "dark"],
  background: ["auto", ...BACKGROUNDS],
  pictures: SETS.map(({ id }) => id),
  edge: Object.keys(EDGES),
  tiles: ["pictures", "numbers"],
  sound: ["on", "off"],
  music: ["auto", "on", "off"],
  vibration: ["on", "off"],
  /** Whether a relaxed game shows its time. */
  clock: ["on", "off"],
  /** Whether the Journey has time limits. */
  limit: ["on", "off"],
  stuck: ["shuffle", "wait"],
  warn: ["on", "off"],
  speed: ["normal", "fast", "slow"],
  lesson: ["on", "off"],
});

/** @typedef {{-readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Settings */

/**
 * @param {Record<string, any>} item
 * @returns {Settings}
 */
export function checkSettings(item) {
  const entries = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === item[name]) ?? values[0],
  ]);
  return Object.fromEntries(entries);
}
