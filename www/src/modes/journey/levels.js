import { journey } from "../../engine/progress.js";
import { backdropFor } from "../../ui/art/backdrops.js";

/**
 * @param {number} level
 * @returns {import("../../game/store/games.js").Context}
 */
export const levelContext = (level) => ({ mode: "journey", slot: "journey", level });

/** A chapter has its backdrop's name. @param {number} level */
export function chapterOf(level) {
  const { chapters, levels } = journey();
  const chapter = chapters[levels[level - 1].chapter];
  return { ...backdropFor(chapter.id), ...chapter };
}
