// Which language an element uses, and its words once they have arrived.
import { languageOf } from "./languages.js";
import { Words } from "./words.js";

export class LanguageChoice {
  words = new Words();
  /** The last that was chosen, which may still be loading. @type {Words | undefined} */
  wanted;
  /** Resolves once there are words to show. Rejects if not even the first could be loaded. */
  ready = Promise.resolve();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /**
   * The host's tag comes before the player's setting, unless the setting was chosen against that very language.
   * @param {string | null} hostTag
   * @param {Pick<import("../../game/store/settings.js").Settings, "language" | "overruled">} settings
   */
  choose(hostTag, { language, overruled }) {
    const id = languageOf(hostTag && languageOf(hostTag) === overruled ? null : hostTag, language);
    if (id === this.wanted?.language) return;
    this.wanted = new Words(id);
    this.ready = this.changeTo(this.wanted);
    this.ready.catch(() => {});
  }

  /**
   * @param {Words} words
   * @returns {Promise<void>}
   */
  async changeTo(words) {
    await words.open().catch(() => {});
    if (words !== this.wanted) {
      words.close();
      return this.ready;
    }
    // A game keeps the words that it has, unless all of them can be replaced. Pictures do without names.
    const lacks = (/** @type {string} */ name) => !words.catalogues[name] && !name.startsWith("pictures-");
    if (Object.keys(this.words.catalogues).some(lacks)) {
      // The next choice tries again.
      this.wanted = this.words;
      return words.close();
    }
    this.words.close();
    this.words = words;
    this.onChange();
    if (!words.catalogues.first) throw new Error("The game's words could not be loaded.");
  }
}
