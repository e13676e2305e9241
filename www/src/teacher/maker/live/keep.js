// A live class's results, on their way into the draft that it was opened from.
import { loadGrades } from "../../../engine/grades.js";
import { loadTools } from "../../../engine/lists.js";
import { unpack } from "../../../modes/pairs/activity.js";
import { rememberLast } from "../../../ui/remember-last.js";
import { download } from "../../../ui/take-away.jsx";
import { loadWords } from "../../../ui/words/words.js";
import { changeDraft } from "../drafts.js";
import { withResults } from "../grades/kept.js";
import { fileName } from "../publish/page.js";
import { scoreRows } from "./scores.jsx";

/**
 * @typedef {object} Lesson
 * @property {string} code The room's.
 * @property {string} draft An id.
 * @property {URLSearchParams} [activity]
 * @property {(Omit<import("../../../engine/live.js").ClassOutcome, "nickname"> & {nickname: string})[]} results
 */

const pairsOf = rememberLast((/** @type {string} */ packed) => unpack(packed).pairs);

/**
 * The class table takes one name for one pupil. So two of a name are told apart, and so are two rooms' Comet Pandas.
 * @param {Lesson} lesson
 */
function namedResults({ code, results }) {
  return results.map(({ name, nickname, ms, ...result }) => {
    const isShared = results.filter((other) => other.name === name).length > 1;
    const distinct = !name ? `${nickname} (${code.slice(0, 4)})` : isShared ? `${name} (${nickname})` : name;
    return { ...result, name: distinct, seconds: Math.floor(ms / 1000) };
  });
}

/** They take the place of whatever was kept of that room before. @param {Lesson} lesson */
export async function keepLesson(lesson) {
  const { code, draft: id, activity } = lesson;
  if (!activity) throw new Error("The room's activity is not on this device.");
  const named = namedResults(lesson);
  const packed = activity.get("activity");
  if (packed === null) {
    const pupils = named.map(({ name, score, seconds }) => ({ name, score, seconds }));
    return changeDraft(id, ({ lessons }) => {
      const own = { code, at: lessons.find((kept) => kept.code === code)?.at ?? Date.now(), pupils };
      return {
        lessons: [...lessons.filter((kept) => kept.code !== code), ...(pupils.length > 0 ? [own] : [])],
      };
    });
  }
  await loadGrades();
  const pairs = pairsOf(packed);
  const added = named.map(({ name, seconds, missed, untried }) => {
    const others = new Set([...missed, ...untried]);
    const known = [...pairs.keys()].filter((row) => !others.has(row));
    return { key: `${code} ${name}`, name, seconds, missed, known };
  });
  const keys = new Set(added.map(({ key }) => key));
  return changeDraft(id, (draft) => {
    const results = draft.results.filter(({ key }) => keys.has(key) || !key.startsWith(`${code} `));
    return withResults({ ...draft, results }, pairs, "live", added);
  });
}

/**
 * For a browser that stores nothing.
 * @param {Lesson} lesson
 * @param {import("../../../ui/words/words.js").Words} words
 */
export async function downloadLesson(lesson, words) {
  const [tools] = await Promise.all([loadTools(), loadWords(["grades"])]);
  const csv = tools.write_csv(scoreRows(namedResults(lesson), words));
  download(`${fileName(lesson.activity?.get("assignment") ?? "")}.csv`, csv, "text/csv");
}
