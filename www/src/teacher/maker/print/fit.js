// Finding, by measuring the pages, how much each can hold.

/** Pairs across and down a page of cards, from the smallest cards. */
export const CARD_GRIDS = [
  [2, 6],
  [1, 5],
  [1, 3],
  [1, 2],
];

/** @typedef {{lines: number, grid: number}} Layout The most lines on a worksheet's page, and a place in `CARD_GRIDS`. */

/** @type {Layout} */
export const FIRST_LAYOUT = { lines: 20, grid: 0 };

/** In CSS pixels: 8 points. */
const SMALLEST_TEXT = 10.7;
/** Above and below together, in CSS pixels. */
const CARD_PADDING = 22;

/**
 * Shrinks each word or formula that is wider than its place, and then lets it break.
 * @param {HTMLElement} sheets
 * @returns {{fullness: number, breaksWords: boolean}} `fullness` is above 1 if a page or a card overflows.
 */
export function fitWidths(sheets) {
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...sheets.querySelectorAll(selector)]);
  const tooWide = all(".cell:not([style])")
    .filter((cell) => cell.scrollWidth > cell.clientWidth)
    .map((cell) => {
      const size = Number.parseFloat(getComputedStyle(cell).fontSize);
      return { cell, size: (0.95 * size * cell.clientWidth) / cell.scrollWidth };
    });
  for (const { cell, size } of tooWide) {
    // A formula cannot break anywhere, so it is as small as it has to be.
    const breaks = size < SMALLEST_TEXT && !cell.querySelector("math");
    Object.assign(cell.style, {
      fontSize: `${breaks ? SMALLEST_TEXT : size}px`,
      overflowWrap: breaks ? "anywhere" : "",
    });
  }
  return {
    fullness: Math.max(
      ...all(".page").map((page) => page.scrollHeight / page.clientHeight),
      ...all(".card").map(
        (card) => (Number(card.lastElementChild?.clientHeight) + CARD_PADDING) / card.clientHeight,
      ),
    ),
    breaksWords: tooWide.some(({ size }) => size < SMALLEST_TEXT),
  };
}

/**
 * The layout to try next, if this one is too tight and there is another.
 * @param {Layout} layout
 * @param {boolean} isCards
 * @param {ReturnType<typeof fitWidths>} measured
 * @returns {Layout | undefined}
 */
export function roomier({ lines, grid }, isCards, { fullness, breaksWords }) {
  if (isCards) {
    const isTight = fullness > 1 || (breaksWords && CARD_GRIDS[grid][0] > 1);
    return isTight && grid + 1 < CARD_GRIDS.length ? { lines, grid: grid + 1 } : undefined;
  }
  const fewer = Math.max(2, Math.min(lines - 1, Math.ceil(lines / fullness)));
  return fullness > 1 && lines > 2 ? { lines: fewer, grid } : undefined;
}
