import { inTime, once } from "../../engine/on-demand.js";
import { loadWords } from "../../ui/words/words.js";

/** A newcomer gets it at their first tap. Any other visit waits for it, and so does every screen. */
export const loadRest = once(
  async () => (await inTime(Promise.all([import("./rest.js"), loadWords(["common"])])))[0],
);
