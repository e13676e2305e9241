// Where a player stands in the Journey.

import { catalogue } from "../../engine/engine.js";
import { backdropFor } from "../../ui/art/backdrops.js";

/** @typedef {Record<string, number>} Stars By level, from 1. */

/**
 * @param {number} level
 * @returns {import("../../game/store/games.js").Context}
 */
export const levelContext = (level) => ({ mode: "journey", slot: "journey", level });

/** A chapter has its backdrop's name. @param {number} level */
export function chapterOf(level) {
  const { chapters, levels } = catalogue();
  const chapter = chapters[levels[level - 1].chapter];
  return { ...backdropFor(chapter.id), ...chapter };
}

/** @param {Stars} stars */
export const totalStars = (stars) => Object.values(stars).reduce((sum, count) => sum + count, 0);

/**
 * @param {Stars} stars
 * @param {number} level
 */
export const isOpen = (stars, level) => level === 1 || stars[level] > 0 || stars[level - 1] > 0;

/** The first level not yet won, or else the last. @param {Stars} stars */
export function nextLevel(stars) {
  const { levels } = catalogue();
  return levels.findIndex((_, index) => !stars[index + 1]) + 1 || levels.length;
}
