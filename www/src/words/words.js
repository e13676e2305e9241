// The interface in the player's language.
import en from "./en.js";
import zh from "./zh.js";

/** @typedef {"en" | "zh"} Language */
/** @typedef {keyof typeof en.phrases} Phrase */

/**
 * The first of these tags that is given, or else the browser's first language that we speak.
 * @param {(string | null | undefined)[]} tags
 * @returns {Language}
 */
export function languageOf(...tags) {
  const tag =
    tags.find((tag) => tag && tag !== "auto") ?? navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return /^zh\b/i.test(tag ?? "") ? "zh" : "en";
}

/**
 * @param {string} template
 * @param {unknown[]} values
 */
export function fill(template, values) {
  return template.replace(/\{(\d)\}/g, (_, slot) => String(values[slot]));
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Words {
  /** @param {Language} language */
  constructor(language) {
    this.language = language;
    this.tag = language === "zh" ? "zh-CN" : "en";
    this.book = language === "zh" ? zh : en;
  }

  /**
   * @param {Phrase} phrase
   * @param {unknown[]} values
   */
  say(phrase, ...values) {
    return fill(this.book.phrases[phrase], values);
  }

  /**
   * The name of a value: a preset, a gravity, a mode or a setting's choice.
   * @param {keyof typeof en.names} group
   * @param {string} value
   */
  name(group, value) {
    return /** @type {Record<string, string>} */ (this.book.names[group])[value] ?? value;
  }

  /**
   * @param {number} kind
   * @param {boolean} asNumber
   */
  tile(kind, asNumber) {
    return (!asNumber && this.book.faces[kind - 1]) || this.say("numberTile", kind);
  }

  /**
   * The module's errors are in English already; every other language has a sentence for each code.
   * @param {any} error
   * @returns {string}
   */
  explain(error) {
    const template = /** @type {Record<string, string>} */ (this.book.errors)[error?.code];
    return template ? fill(template, error._values ?? []) : String(error?.message ?? error);
  }
}
