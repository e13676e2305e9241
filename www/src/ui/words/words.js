// The interface in the player's language, from the catalogues in www/locales.
import { ENGLISH, findLanguage } from "./languages.js";
import { loadFailedIn } from "./load-failed.js";

/** @typedef {import("./catalogues.js").Catalogue} Catalogue */
/** @typedef {import("./catalogues.js").Key<"common" | "first">} Phrase */
/**
 * @template {Catalogue} Name
 * @typedef {import("./catalogues.js").Say<Name>} Say
 */

/** The catalogues that the page has needed so far. A change of language loads them all. */
const needed = new Set(["first"]);

/** One for each element's language. @type {Set<Words>} */
const inUse = new Set();

/**
 * Loads catalogues in the languages that are in use. Rejects if one cannot be had, even in English.
 * @param {readonly (Catalogue | `pictures-${string}`)[]} names
 */
export async function loadWords(names = []) {
  // Whatever has words of its own also takes some from the common catalogue.
  const all = names.every((name) => name.startsWith("pictures-")) ? names : ["common", ...names];
  for (const name of all) needed.add(name);
  await Promise.all([...inUse].map((words) => words.load(all)));
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {typeof ENGLISH} language
 * @param {string} name
 */
async function importCatalogue(language, name) {
  if (name === "first") return (await language.loadFirst()).default;
  if (name === "pictures-classic") return (await language.loadFirst()).pictures;
  const common = await language.loadCommon();
  return (name === "common" ? common : await common.others[name]()).default;
}

export class Words {
  /** By name. @type {Record<string, any>} */
  catalogues = {};

  /** It has no words until it is opened. @param {string} language */
  constructor(language = "en") {
    this.source = findLanguage(language) ?? ENGLISH;
    const { id, tag } = this.source;
    this.language = id;
    this.tag = tag;
    /** @type {"ltr" | "rtl"} */
    this.direction = /^(ar|fa|he|ur)\b/.test(tag) ? "rtl" : "ltr";
    this.space = /^(zh|ja)\b/.test(tag) ? "" : " ";
    this.plurals = new Intl.PluralRules(tag);
  }

  /**
   * It is said for any phrase whose catalogue is missing.
   * @returns {string}
   */
  get loadFailed() {
    return this.catalogues.first?.loadFailed ?? loadFailedIn(this.tag);
  }

  /**
   * @param {string} template
   * @param {any} values By name, or by place for an error's.
   */
  fill(template, values) {
    return template.replace(/\{\{(\w+)\}\}/g, (_, name) => {
      const value = values?.[name];
      return typeof value === "number" ? this.number(value) : String(value);
    });
  }

  /**
   * Years and the numbers of lines are not grouped.
   * @param {number} value
   */
  number(value, minimumFractionDigits = 0) {
    // Each cell's label has two numbers, and each call below makes a new formatter.
    if (!minimumFractionDigits && /^\d{1,4}$/.test(`${value}`)) return `${value}`;
    return value.toLocaleString(`${this.tag}-u-nu-latn`, {
      useGrouping: value >= 10_000,
      minimumFractionDigits,
    });
  }

  /** Loads the catalogues needed so far, and those needed later until it is closed. Rejects as `loadWords` does. */
  async open() {
    inUse.add(this);
    await this.load([...needed]);
    return this;
  }

  close() {
    inUse.delete(this);
  }

  /** @param {readonly string[]} names */
  async load(names) {
    const loading = names.map(async (name) => {
      this.catalogues[name] ??= await importCatalogue(this.source, name).catch(() =>
        importCatalogue(ENGLISH, name),
      );
    });
    // One that fails must not be told of before the others have come.
    await Promise.allSettled(loading);
    await Promise.all(loading);
  }

  /**
   * A phrase of the first board's catalogue, or of the common one. The value `count` chooses among a plural's forms.
   * @param {Phrase} phrase
   * @param {Record<string, unknown>} [values]
   */
  say(phrase, values) {
    const first = this.from("first");
    return first.has(phrase) ? first(phrase, values) : this.from("common")(phrase, values);
  }

  /**
   * Like `say`, for a catalogue that a screen or a lazy view has declared.
   * @template {Catalogue} Name
   * @param {Name} name
   */
  from(name) {
    /** @param {string} key @param {unknown} [count] */
    const find = (key, count) => {
      const phrases = this.catalogues[name] ?? {};
      return (
        phrases[key] ?? phrases[`${key}_${this.plurals.select(Number(count))}`] ?? phrases[`${key}_other`]
      );
    };
    /** @param {string} key @param {Record<string, unknown>} [values] */
    const say = (key, values) =>
      this.catalogues[name] ? this.fill(find(key, values?.count) ?? key, values) : this.loadFailed;
    const has = /** @type {Say<Name>["has"]} */ ((key) => find(key) !== undefined);
    return /** @type {Say<Name>} */ (Object.assign(say, { has }));
  }

  /**
   * Sentences one after another, with a space only where the language has one.
   * @param {string[]} sentences
   */
  join(...sentences) {
    return sentences.join(this.space);
  }

  /**
   * The name of a value, such as a preset, a gravity or a mode.
   * @param {keyof import("./catalogues.js").Catalogues["common"]["names"]} group
   * @param {string} value
   * @returns {string}
   */
  name(group, value) {
    return this.catalogues.common?.names[group][value] ?? value;
  }

  /**
   * @param {import("../art/paint-face.js").Face} face
   * @returns {string}
   */
  picture({ set, id }) {
    return this.catalogues[`pictures-${set}`]?.[id] ?? id;
  }

  /**
   * The module's errors are in English already; every other language has a sentence for each code.
   * Those about board text and lists are in `unreadable`, which loads with whatever reads them.
   * @param {any} error
   * @returns {string}
   */
  explain(error) {
    const key = error?._sentence ?? error?.code;
    const template = this.catalogues.common?.errors[key] ?? this.catalogues.unreadable?.[key];
    return template ? this.fill(template, error._values) : String(error?.message ?? error);
  }
}
