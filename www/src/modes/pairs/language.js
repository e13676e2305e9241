// The language of a side's text. It decides the shapes of Chinese characters, where lines break, and the voice.
import { textOf } from "./sides.js";

/** The first that occurs names a text's language. Kana come before the characters that Japanese shares. */
const SCRIPTS = Object.entries({
  "ja-JP": /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  "ko-KR": /\p{sc=Hangul}/u,
  "zh-CN": /\p{sc=Han}/u,
  "ru-RU": /\p{sc=Cyrillic}/u,
  "ar-SA": /\p{sc=Arabic}/u,
  "he-IL": /\p{sc=Hebrew}/u,
  "th-TH": /\p{sc=Thai}/u,
});
const USES_HAN = /^(zh|yue|ja|ko)\b/i;

/** @param {string} text */
const suggestedBy = (text) => SCRIPTS.find(([, letters]) => letters.test(text))?.[0] ?? "";

/**
 * Gives a text's language: the teacher's choice for its side, or else what its script suggests, or else "".
 * @param {Pick<import("./activity.js").Activity, "pairs" | "voices">} list
 * @param {readonly string[]} preferred The reader's own languages.
 * @returns {(side: number, text: string) => string}
 */
export function languagesOf({ pairs, voices }, preferred = globalThis.navigator?.languages ?? []) {
  const chinese = preferred.find((tag) => /^zh-(Hant|TW|HK|MO)/i.test(tag)) ?? "zh-CN";
  // `学校` alone could be Chinese or Japanese, but the rest of its column tells.
  const ofHan = voices.map((voice, side) => {
    const column = suggestedBy(pairs.map((pair) => textOf(pair[side])).join());
    return USES_HAN.test(voice) ? voice : column === "zh-CN" ? chinese : column;
  });
  return (side, text) => {
    const suggested = suggestedBy(text);
    return (suggested === "zh-CN" && ofHan[side]) || voices[side] || suggested;
  };
}

/**
 * @param {string} tag A link may hold one that is not valid.
 * @param {string} reader The language to name it in.
 */
export function languageName(tag, reader) {
  try {
    return new Intl.DisplayNames(reader, { type: "language" }).of(tag.split("-")[0]) ?? tag;
  } catch {
    return tag;
  }
}
