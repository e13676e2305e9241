// Putting the maker's data into words.

/**
 * Whether trying again may help. A fault of the list or the file has a code, and a failed download has none.
 * @param {any} error
 */
export const isPassing = (error) => typeof error?.code !== "string";

/**
 * The maker has sentences for its own errors, and for those of the module where it has better advice.
 * @param {any} error
 * @param {import("../../ui/words/words.js").Words} words
 */
export function explain(error, words) {
  const say = words.from("maker");
  if (isPassing(error)) return say("notLoaded");
  const key = `error_${error?.code}`;
  return say.has(key) ? say(key, error._values) : words.explain(error);
}

/** @param {number[]} lines */
export const someOf = (lines) => lines.slice(0, 10).join(", ") + (lines.length > 10 ? "…" : "");
