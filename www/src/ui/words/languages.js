// The languages in www/locales, and which of them a visitor gets.

/** @type {Record<string, typeof import("../../../locales/en/language.json")>} */
const byPath = import.meta.glob("../../../locales/*/language.json", { eager: true, import: "default" });

/** A language's `id` is what the settings store, and what a tag for it begins with. */
export const LANGUAGES = Object.entries(byPath).map(([path, language]) => ({
  folder: path.split("/").slice(-2)[0],
  ...language,
}));

export const [ENGLISH] = LANGUAGES.filter(({ id }) => id === "en");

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
