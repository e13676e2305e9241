// Whether texts look like formulas. This only prompts a suggestion: a text is never taken for a formula unasked.

const ELEMENTS =
  `H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr
Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg
Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr D`.split(/\s/);

/** Such as `2H2O`, `Ca(OH)2(aq)` or `SO4^2-`. @param {string} word */
export function isCompound(word) {
  const parts = word.replace(/\((aq|s|l|g)\)/g, "").match(/[A-Z][a-z]?|\p{L}/gu);
  return Boolean(parts?.every((part) => ELEMENTS.includes(part)));
}

/** `B2`, `I` and `UN` are as likely to be something else. @param {string} text */
function isChemistry(text) {
  const words = text.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  const tells = /[A-Z].*[\d₀-₉].*[A-Z]|[A-Z].*[A-Za-z)][\d₀-₉]|[a-z][A-Z]|[A-Z].*[-+⁺⁻]$|^[HNOF]2$/;
  return words.every(isCompound) && words.some((word) => tells.test(word));
}

/** A date has two slashes, and a gap several underscores. */
const MATHS =
  /[\w)]\^[\w({-]|sqrt|√|\\[a-zA-Z]{2,}|^\$.+\$$|(^|[^\d/])\d+\/\d+($|[^\d/])|\b[a-zA-Z]_[\d{(]|\d\/[a-z(]\b|\)\//;

/**
 * The subject that a column's texts suggest, if any.
 * @param {string[]} texts
 * @returns {import("./marks.js").Subject | undefined}
 */
export function suggestedSubject(texts) {
  const filled = texts.filter((text) => text.trim() && text.length <= 200);
  /** @param {(text: string) => boolean} isOne */
  const areMany = (isOne) => filled.length > 0 && 3 * filled.filter(isOne).length >= filled.length;
  if (areMany((text) => text.includes("\\ce{") || isChemistry(text))) return "chemistry";
  return areMany((text) => MATHS.test(text)) ? "maths" : undefined;
}
