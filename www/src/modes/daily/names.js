import { dailyTwist } from "../../engine/progress.js";

/**
 * @param {string} date
 * @param {import("../../ui/words/words.js").Words} words
 */
export const twistName = (date, words) => words.from("daily")(`twist_${dailyTwist(date) ?? "none"}`);

/**
 * The day on which the player's week begins, from 0 for Sunday. The browser's own tag knows their region.
 * @param {string} tag
 * @param {readonly string[]} preferred
 */
export function firstWeekday(tag, preferred = navigator.languages) {
  const language = `${tag.split("-")[0]}-`;
  const locale = Object(new Intl.Locale(preferred.find((own) => own.startsWith(language)) ?? tag));
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}
