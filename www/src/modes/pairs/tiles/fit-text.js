// Wrapping a text into a box, as large as it will go. The browser does the measuring, so this is not in Rust.

/** @typedef {{size: number, lines: string[], isCut: boolean}} Fitted */
/** @typedef {{width: number, height: number, largest: number}} Box In CSS pixels. `largest` is a font size. */
/** @typedef {(text: string) => number} Measure The width of a text at a font size of 1. */

export const LINE_HEIGHT = 1.16;
/** Below this it is better to break a long word than to shrink it. */
const COMFORTABLE = 14;
export const SMALLEST = 12;
/** A line fewer is worth this much of the size. */
const SHRINK_FOR_A_LINE = 0.78;

/** Scripts that are written without spaces. */
const UNSPACED =
  /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]|\p{Extended_Pictographic}/u;
const CANNOT_BEGIN_LINE = /^[\s,.;:!?)\]}%…，。、；：！？）】》」』”’ー]/;
/** A letter, and then the likely start of a syllable: one consonant sound and a vowel. */
const SYLLABLE = /^(?![cspt]h|sch|ck).(sch|[cspt]h|[b-df-hj-np-tv-z])[aeiouyà-ü]/i;
const CANNOT_END_LINE = /[([{（【《「『“‘]$/;

/**
 * @param {string} text
 * @param {"word" | "grapheme"} granularity
 * @returns {string[]}
 */
function segments(text, granularity) {
  const { Segmenter } = Object(Intl);
  if (Segmenter)
    return Array.from(
      new Segmenter(undefined, { granularity }).segment(text),
      (part) => Object(part).segment,
    );
  return text.match(/\p{RI}{2}|[\s\S](?:\p{M}|\p{Emoji_Modifier}|\u200d[\s\S])*/gu) ?? [];
}

/**
 * The runs of a paragraph between the places where a line may end.
 * @param {string} paragraph
 */
function piecesOf(paragraph) {
  /** @type {string[]} */
  const pieces = [];
  for (const next of segments(paragraph, "word")) {
    const last = pieces[pieces.length - 1];
    const mayBreak =
      last && (/\s$|\p{L}[-/]$/u.test(last) || UNSPACED.test(last.slice(-2)) || UNSPACED.test(next));
    if (!last || (mayBreak && !CANNOT_BEGIN_LINE.test(next) && !CANNOT_END_LINE.test(last)))
      pieces.push(next);
    else pieces[pieces.length - 1] += next;
  }
  return pieces;
}

/**
 * A piece that is wider than a line, in the fewest and most even parts that fit.
 * @param {string} piece
 * @param {(text: string) => boolean} fits
 */
function breakWord(piece, fits) {
  const letters = segments(piece, "grapheme");
  const hyphen = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}/u.test(piece) ? "-" : "";
  /** @param {number} at */
  const nearestSyllable = (at) =>
    [at, at - 1, at + 1, at - 2, at + 2].find(
      (near) => near > 1 && SYLLABLE.test(letters.slice(near - 1, near + 4).join("")),
    ) ?? at;
  for (let count = 2; count < letters.length; count++) {
    const evenly = Array.from({ length: count - 1 }, (_, part) =>
      Math.round(((part + 1) * letters.length) / count),
    );
    const ends = [0, ...(letters.length > 4 * count ? evenly.map(nearestSyllable) : evenly), letters.length];
    const parts = ends
      .slice(1)
      .map((end, part) => letters.slice(ends[part], end).join("") + (part < count - 1 ? hyphen : ""));
    if (parts.every(fits)) return parts;
  }
  return letters;
}

/**
 * @param {string[][]} paragraphs
 * @param {(text: string) => boolean} fits
 * @param {boolean} breaksWords
 */
function wrap(paragraphs, fits, breaksWords) {
  return paragraphs.flatMap((pieces) => {
    const lines = [""];
    for (const piece of pieces) {
      const last = lines[lines.length - 1];
      if (fits(last + piece)) lines[lines.length - 1] += piece;
      else lines.push(...(breaksWords && !fits(piece) ? breakWord(piece, fits) : [piece]));
    }
    return lines.map((line) => line.trim()).filter(Boolean);
  });
}

/**
 * @param {string} text
 * @param {Box} box
 * @param {Measure} measure
 * @returns {Fitted}
 */
export function fitText(text, { width, height, largest }, measure) {
  const paragraphs = text.split("\n").map(piecesOf);
  /** @param {number} size */
  const fitsAt = (size) => (/** @type {string} */ line) => measure(line.trim()) * size <= width;
  /** @param {number} size */
  const linesAt = (size) => Math.max(Math.floor(height / (size * LINE_HEIGHT)), 1);

  /** @param {number} from @param {number} to @param {boolean} breaksWords */
  const largestFit = (from, to, breaksWords) => {
    /** @type {Fitted | undefined} */
    let best;
    for (
      let size = from;
      size >= Math.max(to, (best?.size ?? 0) * SHRINK_FOR_A_LINE) && best?.lines.length !== 1;
      size--
    ) {
      const lines = wrap(paragraphs, fitsAt(size), breaksWords);
      const fits = lines.length <= linesAt(size) && lines.every(fitsAt(size));
      if (fits && lines.length < (best?.lines.length ?? Infinity)) best = { size, lines, isCut: false };
    }
    return best;
  };
  const top = Math.max(Math.floor(Math.min(largest, height / LINE_HEIGHT)), SMALLEST);
  const whole =
    largestFit(top, COMFORTABLE, false) ?? largestFit(Math.min(top, COMFORTABLE + 3), SMALLEST, true);
  if (whole) return whole;

  const lines = wrap(paragraphs, fitsAt(SMALLEST), true).slice(0, linesAt(SMALLEST));
  const last = segments(lines.pop() ?? "", "grapheme");
  while (last.length > 0 && !fitsAt(SMALLEST)(`${last.join("")}…`)) last.pop();
  return { size: SMALLEST, lines: [...lines, `${last.join("").trimEnd()}…`], isCut: true };
}

/**
 * Whether it reads from right to left, by its first letter.
 * @param {string} text
 */
export const isRightToLeft = (text) => /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u.test(text);

/**
 * One or two characters, such as an emoji or a numeral, which can be far larger than a word.
 * @param {string} text
 */
export const isSign = (text) => segments(text, "grapheme").length <= 2;
