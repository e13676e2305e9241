// Which language an element speaks, and its words once they have arrived.
import { languageOf, Words } from "./words.js";

export class Speaker {
  words = new Words();
  /** @type {import("./words.js").Language} */
  wanted = "en";
  /** Settles once `words` are in the wanted language, or that has failed to load. */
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
    const wanted = languageOf(hostTag && languageOf(hostTag) === overruled ? null : hostTag, language);
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.ready = Words.load(wanted).then((words) => {
      if (wanted !== this.wanted) return;
      this.words = words;
      this.onChange();
    });
  }
}
