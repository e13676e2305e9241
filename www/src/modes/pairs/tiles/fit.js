// How large each text can be on its card. The browser sets the texts, and this only tries sizes.

/** @typedef {{size: number, breaks: (typeof BREAKS)[number]}} Fit The size is in CSS pixels. */

/** Where lines may end, from the best to the worst. See side.css. */
const BREAKS = /** @type {const} */ (["phrases", "words", "anywhere"]);
/** A worse kind of break is taken only if a better one would make the text smaller than this share of it. */
const WORTH_BREAKING = { words: 0.7, anywhere: 0.4 };
const LEGIBLE = 12;
/** A word that must break is set small, at this share of its card's width, so that it breaks seldom. */
const BROKEN_SHARE = 0.075;
/** For a board that cannot scroll. */
const TINY = 4;

/** The share of a card's shorter side that its edges take from the height of its face. */
const EDGES = 0.22;

/**
 * @param {HTMLElement[]} faces On the page, at their cards' width. Their styles are changed.
 * @param {number[]} card Its width and height.
 * @returns {{fits: Fit[], leastHeight: number}} On a card of `leastHeight`, every text would be legible.
 */
export function fitFaces(faces, [width, height]) {
  const room = height - EDGES * Math.min(width, height);
  const texts = faces.map((face) => /** @type {HTMLElement} */ (face.firstElementChild));
  /** All are changed before any is measured, so that the page is laid out once. @param {Fit[]} fits */
  const measure = (fits) => {
    for (const [at, { size, breaks }] of fits.entries()) {
      faces[at].style.fontSize = `${size}px`;
      faces[at].dataset.breaks = breaks;
    }
    return texts.map((text) => (text.scrollWidth > text.clientWidth ? Infinity : text.offsetHeight));
  };

  const largest = texts.map(({ textContent }) => {
    const isSign = /^(.{0,2}|\p{Extended_Pictographic}[^\p{L}\p{N}]*)$/u.test(textContent ?? "");
    return Math.max(
      Math.floor(isSign ? Math.min(0.28 * width, 0.6 * room) : Math.min(0.19 * width, 0.42 * room)),
      18,
    );
  });
  const [phrases, words, anywhere] = BREAKS.map((breaks) => {
    // A binary search for each text, side by side.
    const most = breaks === "anywhere" ? Math.max(LEGIBLE + 1, Math.floor(BROKEN_SHARE * width)) : Infinity;
    const ranges = largest.map((high) => ({ low: TINY, high: Math.min(high, most) }));
    while (ranges.some(({ low, high }) => low < high)) {
      const tried = ranges.map(({ low, high }) => ({ size: Math.ceil((low + high) / 2), breaks }));
      for (const [at, needed] of measure(tried).entries())
        if (needed <= room) ranges[at].low = tried[at].size;
        else ranges[at].high = tried[at].size - 1;
    }
    return ranges.map(({ low }) => ({ size: low, breaks }));
  });
  const fits = faces.map((_, at) => {
    /** @param {Fit} fit @param {Fit} worse @param {number} share */
    const better = (fit, worse, share) =>
      fit.size >= Math.max(share * worse.size, Math.min(LEGIBLE, worse.size)) ? fit : worse;
    return better(
      phrases[at],
      better(words[at], anywhere[at], WORTH_BREAKING.anywhere),
      WORTH_BREAKING.words,
    );
  });

  const [inWords, broken] = /** @type {const} */ (["words", "anywhere"]).map((breaks) =>
    measure(faces.map(() => ({ size: LEGIBLE, breaks }))),
  );
  const tallest = Math.max(
    2 * LEGIBLE,
    ...inWords.map((needed, at) => [needed, broken[at], 0].find(Number.isFinite) ?? 0),
  );
  return { fits, leastHeight: Math.ceil(Math.min(tallest / (1 - EDGES), tallest + EDGES * width)) };
}
