// A formula as a teacher types it, as TeX.
import AsciiMath from "asciimath2tex";
import { isCompound } from "./looks.js";

const parser = new AsciiMath();
/** Such as `pi`, `sin` and `times`. A few short words are more often English. */
const NAMES = new Set(
  [...parser.constants, ...parser.unary_symbols, ...parser.binary_symbols].map(({ asciimath }) => asciimath),
);
const SHORT_WORDS = /^(of|is|to|in|or|if|by|at|an|and|not|root|square|[cmkd]m|[mk]g|m[lL])$/;
const APPLIED = /^([a-z]?(sin|cos|tan|log|sqrt)[abxy]?)+$|^pi[dr]$/;
/** As in the module. */
const LONGEST_TEX = 1000;

const TEX_COMMAND = /\\[a-zA-Z]/;
/** `$…$` or `\(…\)`. Two prices are neither. */
const DELIMITED = /\$\$?([^$\s](?:[^$]*[^$\s])?)\$\$?(?!\d)|\\[([](.+?)\\[)\]]/;
/** Letters that are no mathematician's. */
const FOREIGN = /((?:(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Common}])[\p{L}\p{M}]|[，。、？！：；])+)/u;

/**
 * It is "" for plain words, which are better left as text, and there is none for a formula that is not whole.
 * @param {import("./marks.js").Subject} subject
 * @param {string} text
 */
export function texOf(subject, text) {
  const tex = DELIMITED.test(text)
    ? fromDelimited(text)
    : TEX_COMMAND.test(text) && (subject === "maths" || text.includes("\\ce{"))
      ? text.replace(/\\?%/g, "\\%")
      : (subject === "maths" ? fromMaths : fromChemistry)(text);
  return tex && tex.length > LONGEST_TEX ? undefined : tex;
}

/** Each word is apart, so that a line can end after it. @param {string} words */
const prose = (words) =>
  (words.match(/\s*[^\s]{1,12}\s*|\s+/gu) ?? [])
    .map((word) => `\\text{${word.replace(/[\\^~]/g, " ").replace(/[#$%&_{}]/g, "\\$&")}}\\allowbreak `)
    .join("");

/** @param {string} text */
const fromDelimited = (text) =>
  text
    .split(DELIMITED)
    .map((part = "", at) => (at % 3 === 0 ? prose(part) : part.replace(/\\?%/g, "\\%")))
    .join("");

/** `x²` and `H₂O` as they are typed without those signs. @param {string} text @param {(plain: string) => string} lowered */
const withoutScripts = (text, lowered) =>
  text
    .replace(/[⁰¹²³⁴-⁹⁺⁻ⁿ]+/g, (raised) => `^{${raised.normalize("NFKC")}}`)
    .replace(/[₀-₉]+/g, (digits) => lowered(digits.normalize("NFKC")))
    .replace(/[（）＋－＝＜＞／]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–]/g, "-");

/** `[0, 1)` is whole, and `sqrt(49` is not. @param {string} text */
const hasLoneBracket = (text) => text.split(/[([{]/).length !== text.split(/[)\]}]/).length;

/**
 * Parts a text into formulas and the words between them. It is "" if there are only words.
 * @param {string} text
 * @param {(word: string, next: string) => boolean} isWord
 * @param {(formula: string) => string | undefined} convert
 */
function amongWords(text, isWord, convert) {
  const pieces = text.split(FOREIGN).flatMap((part) => part.match(/\s*\S+\s*|\s+/g) ?? []);
  /** @type {{isWords: boolean, text: string}[]} */
  const runs = [];
  for (const [at, piece] of pieces.entries()) {
    const isWords =
      FOREIGN.test(piece) || !piece.trim() || isWord(piece.trim(), pieces[at + 1]?.trim() ?? "");
    if (runs[runs.length - 1]?.isWords === isWords) runs[runs.length - 1].text += piece;
    else runs.push({ isWords, text: piece });
  }
  if (runs.every((run) => run.isWords || !/[\p{L}\p{N}\p{S}]/u.test(run.text))) return "";
  if (hasLoneBracket(text)) return undefined;
  const parts = runs.map((run) =>
    run.isWords ? prose(run.text) : convert(run.text.trim())?.concat(/\s$/.test(run.text) ? "\\ " : ""),
  );
  return parts.includes(undefined) ? undefined : parts.join("").trim();
}

/** Whether a run of letters is a word, as `force` is and `nRT`, `ABC` and `sinx` are not. @param {string} letters */
const isSpelt = (letters) =>
  /^(\p{Lu}?\p{Ll}{3,}|\p{Lu}\p{Ll}{2}|\p{Lu}{5,})$/u.test(letters) &&
  /[aeiouà-ÿ]|y$/i.test(letters) &&
  !NAMES.has(letters) &&
  !APPLIED.test(letters);

/** @param {string} word */
const isProse = (word) =>
  SHORT_WORDS.test(word.replace(/^\(|[.,:;?!)]+$/g, "")) ||
  (!/[\d^_=<>+*]/.test(word) && word.split(/\P{L}+/u).some(isSpelt));

/** @param {string} text */
const fromMaths = (text) =>
  amongWords(
    withoutScripts(text, (digits) => `_{${digits}}`).replace(/√/g, " sqrt "),
    (word, next) =>
      isProse(word) ||
      (/^[aA]$/.test(word) && isProse(next) && next.length > 3) ||
      (/^[a-z]{3,}$/.test(word) && next === "of"),
    (formula) => {
      // AsciiMath reads anything, so what is left unfinished is looked for here.
      if (/(\^|\/|sqrt)\s*($|\(\s*\))|^[/^]/.test(formula)) return undefined;
      // In much of the world, this comma is a decimal point.
      if (/^-?\d+,\d\d?$/.test(formula)) return formula.replace(",", "{,}");
      const quoted = formula
        .replace(/\p{L}{4,}/gu, (run) => (isSpelt(run) ? `"${run}"` : run))
        .replace(/(\d\s*)([ck]?m\/[hs]|[cmkd]m|[mk]g)\b/g, '$1" $2"')
        .replace(/_{2,}/g, " square ");
      return parser
        .parse(quoted)
        .replace(/\\?([$#&])/g, "\\$1")
        .replace(/\{'\}/g, "'")
        .replace(/' (?=')/g, "'")
        .replace(/~/g, "\\sim ")
        .replace(/\d+( , \d{3}\b)+/g, (number) => number.replace(/ /g, ""));
    },
  );

/** @param {string} text */
const fromChemistry = (text) =>
  amongWords(
    withoutScripts(text, String),
    (word) => /\p{L}{2}/u.test(word.replace(/\((aq|s|l|g)\)/, "")) && !/\d/.test(word) && !isCompound(word),
    (formula) => {
      if (/\^\s*$/.test(formula) && !/\s\^$/.test(formula)) return undefined;
      const isEquation = /\+\s*\(?[\dA-Z]|->|→/.test(formula);
      // mhchem takes a `+` or `=` with no spaces for a charge or a bond, and the 3 of `Fe3+` for a count.
      const spaced = isEquation
        ? formula.replace(/\s*(<=>|<->|->|[→⇌=]|\+(?=\(?[\dA-Z]))\s*/g, " $1 ")
        : formula;
      const charged = spaced
        .replace(/(^|\s)(\d*[A-Z][a-z]?)([2-7][-+])(?=$|[\s(])/g, "$1$2^$3")
        .replace(/([A-Za-z)]\d|\])([2-4][-+])(?=$|[\s(])/g, "$1^$2");
      return `\\ce{${charged.replace(/\\?%/g, "\\%")}}`;
    },
  );
