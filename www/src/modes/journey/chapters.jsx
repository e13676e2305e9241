// A chapter's names, its stars and its postcard, wherever they are shown.
import { chapterAt, chapterCount } from "../../engine/progress.js";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import styles from "./postcard.css";

/** @typedef {import("../../engine/progress.js").Chapter} Chapter */
/** @typedef {import("../../shell/app/view.js").View} View */

/** @param {View["progress"]} progress */
export const chaptersOf = (progress) =>
  Array.from({ length: chapterCount() }, (_, index) => chapterAt(progress, index));

/** @type {(chapter: Chapter, words: View["words"]) => string} */
export const chapterLabel = ({ index, wave }, words) =>
  wave > 0
    ? words.from("journey")("wave", { wave })
    : words.from("journey")("chapter", { chapter: index + 1 });

/** @param {{chapter: Chapter, words: View["words"]}} props */
export function StarCount({ chapter, words }) {
  useStyles(styles);
  const [stars, total] = chapter.stars;
  return (
    <span class="star-count" role="img" aria-label={words.from("journey")("starsOf", { stars, total })}>
      <Icon name="star" class="star earned" />
      {`${stars}/${total}`}
    </span>
  );
}

/** One from each chapter that is finished, and a place for each of the others. @param {{view: View}} props */
export function Postcards({ view: { words, progress } }) {
  useStyles(styles);
  return (
    <ul class="postcards">
      {chaptersOf(progress).map((chapter) => (
        <li
          key={chapter.id}
          class={chapter.has_postcard ? "sent" : undefined}
          style={{ "--nth": chapter.index }}
        >
          <span class="view">{chapter.has_postcard && <Backdrop id={chapter.id} dark={false} />}</span>
          {words.name("backdrop", chapter.id)}
          <StarCount chapter={chapter} words={words} />
        </li>
      ))}
    </ul>
  );
}
