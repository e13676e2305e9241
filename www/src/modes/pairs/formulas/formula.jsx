// TeX as MathML, by Temml.
import { useLayoutEffect, useRef } from "preact/hooks";
import temml from "temml";
import temmlStyles from "temml/dist/Temml-Local.css";
import { useStyles } from "../../../ui/hooks.js";
import ownStyles from "./formula.css";

/** Temml's font, of primes and script capitals, is left out: its licence forbids commercial use. */
const STYLES = temmlStyles.replace(/@font-face\{.*?\}/, "") + ownStyles;

/** A few macros of one's own can take for ever to expand. */
const DEFINITION = /\\([egx]?def|(future)?let|((re)?new|provide)command)(?![a-z])/i;

/** @type {Record<string, string>} */
const STEPS = { "+": "+", "=": "=", "->": "→", "→": "→", "<=>": "⇌", "⇌": "⇌" };

/** One `\ce` is one unbroken line, which would be tiny on a tile. Between its compounds a line can end. @param {string} tex */
function withReactionApart(tex) {
  const [, inside] = /^\\ce\{((?:[^{}]|\{[^{}]*\})*)\}$/.exec(tex) ?? [];
  const apart = inside?.replace(/\{.*?\}|\[.*?\]|\$.*?\$| ([+=→⇌]|->|<=>) /g, (all, step) =>
    step in STEPS ? `}${STEPS[step]}\\ce{` : all,
  );
  return apart === undefined ? tex : `\\ce{${apart}}`;
}

/**
 * Throws unless it is a formula and no more. Temml's `render` would refuse any host page that has no doctype.
 * @param {string} tex
 * @returns {{toNode(): MathMLElement, toMarkup(): string}}
 */
function parse(tex) {
  if (DEFINITION.test(tex)) throw new Error("It defines a macro.");
  const tree = temml.__renderToMathMLTree(withReactionApart(tex), {
    throwOnError: true,
    wrap: "tex",
    maxSize: [4, 40],
  });
  // Untrusted TeX gets no `\href`, `\style` or the like, but `\ref` and `\label` are left to it.
  if (/<a\b| id=["']/.test(tree.toMarkup())) throw new Error("It holds a link or a label.");
  return tree;
}

/** @type {Map<string, boolean>} */
const verdicts = new Map();

/** @param {string} tex */
export function isFormula(tex) {
  if (!verdicts.has(tex)) {
    try {
      verdicts.set(tex, Boolean(parse(tex)));
    } catch {
      verdicts.set(tex, false);
    }
  }
  return verdicts.get(tex);
}

/** @param {{tex: string}} props It must pass `isFormula`. */
export function Formula({ tex }) {
  useStyles(STYLES);
  const box = useRef(/** @type {HTMLSpanElement | null} */ (null));
  useLayoutEffect(() => {
    const math = parse(tex).toNode();
    // The page chooses the colours, so that no formula can hide, or pass for another part of the page.
    for (const part of math.querySelectorAll("*")) {
      /** @type {MathMLElement} */ (part).style?.removeProperty("color");
      part.removeAttribute("mathcolor");
      if (part.matches("mspace[mathbackground]")) part.setAttribute("mathbackground", "currentColor");
      else part.removeAttribute("mathbackground");
    }
    // A line can end between rows. Temml begins one after an operator, and leaves an empty one for `\allowbreak`.
    for (const mark of math.querySelectorAll(":scope > mrow > mo:empty:not([fence])")) {
      const row = /** @type {Element} */ (mark.parentNode);
      const rest = row.cloneNode();
      while (mark.nextSibling) rest.appendChild(mark.nextSibling);
      row.after(rest);
      mark.remove();
    }
    box.current?.replaceChildren(math);
  }, [tex]);
  return <span class="formula" dir="ltr" ref={box} />;
}
