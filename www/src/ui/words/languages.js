// The languages in www/locales, and which of them a visitor gets.
import byFolder from "../../../locales/languages.js";

/** A language's `id` is what the settings store, and what a tag for it begins with. */
export const LANGUAGES = Object.entries(byFolder).map(([folder, language]) => ({ folder, ...language }));

/** @param {string} tag */
export const findLanguage = (tag) => LANGUAGES.find(({ id }) => id === tag.toLowerCase().split(/[-_]/)[0]);

/**
 * The id for the first of these tags that is given, or else for the browser's first language that we speak.
 * @param {(string | null | undefined)[]} tags
 */
export function languageOf(...tags) {
  const tag = tags.find((tag) => tag && tag !== "auto") ?? navigator.languages.find(findLanguage);
  return findLanguage(tag ?? "")?.id ?? "en";
}
