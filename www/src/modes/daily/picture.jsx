// A month's picture, which shows through wherever a day has been won.
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { useStyles } from "../../ui/hooks.js";
import { firstWeekday } from "./names.js";
import styles from "./picture.css";

/** @typedef {import("../../engine/progress.js").Month} Month */

/** How many cells of its first week come before a month. @type {(month: Month, tag: string) => number} */
export const blanksBefore = ({ days }, tag) =>
  (new Date(days[0].date).getUTCDay() + 7 - firstWeekday(tag)) % 7;

/** @type {(month: Month, words: import("../../ui/words/words.js").Words) => string} */
export const piecesText = ({ days, stamped }, words) =>
  words.from("daily")(stamped < days.length ? "pieces" : "whole", { done: stamped, total: days.length });

/**
 * @param {{month: Month, view: import("../../shell/app/view.js").View,
 *   children(day: Month["days"][number]): import("preact").ComponentChild}} props The child draws a day's cell.
 */
export function MonthPicture({ month, view: { words }, children }) {
  useStyles(styles);
  const before = blanksBefore(month, words.tag);
  /** @param {number} count */
  const blanks = (count) => Array.from({ length: count }, (_, index) => <span key={index} class="blank" />);
  return (
    <div class={month.stamped < month.days.length ? "month-picture" : "month-picture whole"}>
      <Backdrop id={month.picture} dark={false} />
      {blanks(before)}
      {month.days.map(children)}
      {blanks(6 - ((before + month.days.length + 6) % 7))}
    </div>
  );
}
