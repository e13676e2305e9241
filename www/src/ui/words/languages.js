// The languages in www/locales, and which of them a visitor gets.

/**
 * The build adds to these two: see www/build/words.js.
 * @type {Record<string, () => Promise<{default: object, pictures: object}>>}
 */
const firsts = import.meta.glob("../../../locales/*/first.json");
/** @type {Record<string, () => Promise<{default: object, others: Record<string, () => Promise<{default: object}>>}>>} */
const commons = import.meta.glob("../../../locales/*/common.json");

/** Some browsers choose the shapes of Han characters by region alone. @type {Record<string, string>} */
const TAGS = { "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" };

/** A language's `id` is what the settings store. Simplified Chinese was once the only Chinese. */
export const LANGUAGES = Object.entries(firsts).map(([path, loadFirst]) => {
  const [folder] = path.split("/").slice(-2);
  const loadCommon = commons[path.replace("first.json", "common.json")];
  return {
    id: folder === "zh-Hans" ? "zh" : folder,
    folder,
    tag: TAGS[folder] ?? folder,
    loadFirst,
    loadCommon,
  };
});

export const [ENGLISH] = LANGUAGES.filter(({ id }) => id === "en");

/** @param {string} tag */
export function findLanguage(tag) {
  try {
    const locale = new Intl.Locale(tag.replaceAll("_", "-"));
    const names = [locale.language, `${locale.language}-${locale.maximize().script}`];
    return LANGUAGES.find(({ folder }) => names.includes(folder));
  } catch {
    // It is not a language's tag.
    return undefined;
  }
}

/**
 * The id for the first of these tags that is given, or else for the browser's first language that we speak.
 * @param {(string | null | undefined)[]} tags
 */
export function languageOf(...tags) {
  const tag = tags.find((tag) => tag && tag !== "auto") ?? navigator.languages.find(findLanguage);
  return findLanguage(tag ?? "")?.id ?? "en";
}
