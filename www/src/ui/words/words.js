// The interface in the player's language.
import en from "./en.js";

/** @typedef {"en" | "zh"} Language */
/** @typedef {keyof typeof en.phrases} Phrase */

/** English is also what is said when another language cannot be loaded. @type {Record<Language, () => Promise<{default: typeof en}>>} */
const BOOKS = { en: async () => ({ default: en }), zh: () => import("./zh.js") };

/**
 * The first of these tags that is given, or else the browser's first language that we speak.
 * @param {(string | null | undefined)[]} tags
 * @returns {Language}
 */
export function languageOf(...tags) {
  /** @param {string} tag */
  const spoken = (tag) =>
    /** @type {Language[]} */ (Object.keys(BOOKS)).find(
      (name) => name === tag.toLowerCase().split(/[-_]/)[0],
    );
  const tag = tags.find((tag) => tag && tag !== "auto") ?? navigator.languages.find(spoken);
  return spoken(tag ?? "") ?? "en";
}

/**
 * `{0}` is the first value. `{0|tile|tiles}` is the word that agrees with it.
 * @param {string} template
 * @param {unknown[]} values
 */
export function fill(template, values) {
  return template.replace(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g, (_, slot, one, many) => {
    if (one === undefined) return String(values[slot]);
    return Number(values[slot]) === 1 ? one : many;
  });
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Words {
  /** @param {Language} language */
  static load(language) {
    return BOOKS[language]().then(
      (book) => new Words(language, book.default),
      () => new Words(),
    );
  }

  /** @param {Language} language */
  constructor(language = "en", book = en) {
    this.language = language;
    this.book = book;
    this.tag = book.tag;
  }

  /**
   * @param {Phrase} phrase
   * @param {unknown[]} values
   */
  say(phrase, ...values) {
    return fill(this.book.phrases[phrase], values);
  }

  /**
   * Like `say`, for the phrases that a screen brings with it.
   * @template {string} Key
   * @param {Record<Language, Record<Key, string>>} phrases
   * @returns {(phrase: Key, ...values: unknown[]) => string}
   */
  from(phrases) {
    return (phrase, ...values) => fill(phrases[this.language][phrase], values);
  }

  /**
   * Sentences one after another, with a space only where the language has one.
   * @param {string[]} sentences
   */
  join(...sentences) {
    return sentences.join(this.book.space);
  }

  /**
   * The name of a value: a preset, a gravity or a mode.
   * @param {keyof typeof en.names} group
   * @param {string} value
   */
  name(group, value) {
    return /** @type {Record<string, string>} */ (this.book.names[group])[value] ?? value;
  }

  /**
   * The module's errors are in English already; every other language has a sentence for each code.
   * @param {any} error
   * @returns {string}
   */
  explain(error) {
    const template = /** @type {Record<string, string>} */ (this.book.errors)[
      error?._sentence ?? error?.code
    ];
    return template ? fill(template, error._values ?? []) : String(error?.message ?? error);
  }
}
