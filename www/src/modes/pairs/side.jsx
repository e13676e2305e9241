// One side of a pair, wherever it is shown.
import { useState } from "preact/hooks";
import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { useFormulas } from "./formulas/load.js";
import styles from "./side.css";
import { partsOf, textOf } from "./sides.js";

export const SPEAKER = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11";

/** In the scripts that have hyphens. */
const LONG_WORD = /((?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]\p{M}*){8,})/u;
const VOWELS = "aeiouyà-æè-ïò-öø-ýаеёиоуыэюяάέήίαεηιουωόύώ";
/** Roughly a syllable: it ends before a consonant, or one such as `pl` or `ch`, with a vowel. Failing that, six letters. */
const PIECE = new RegExp(
  `.{2,5}?(?=(?:[bcfgkpst][lrh]|[^${VOWELS}\\p{M}])[${VOWELS}].)|.{1,6}\\p{M}*`,
  "giu",
);

/**
 * A side's picture, or else its formula, or else its text, and under that its reading. A picture or formula that
 * cannot be shown leaves the text. It takes its styles from the `RootContext`.
 * @param {{side: import("./sides.js").Side, lang?: string, alt?: string, isHeard?: boolean, breaksWords?: boolean}} props
 *   With `isHeard`, a speaker stands for all that could be read. `breaksWords` marks where long words may break.
 */
export function SideText({ side, lang, alt = textOf(side), isHeard, breaksWords }) {
  useStyles(styles);
  const { text, image, reading, tex, audio } = partsOf(side);
  const [broken, setBroken] = useState("");
  const formulas = useFormulas(Boolean(tex));
  const shown = () => {
    if (image?.startsWith("data:image/") && image !== broken)
      return <img src={image} alt={isHeard ? "" : alt} draggable={false} onError={() => setBroken(image)} />;
    if (isHeard || (audio && !text)) return <Icon class="speaker" path={SPEAKER} />;
    if (tex && formulas?.isFormula(tex)) return <formulas.Formula tex={tex} />;
    return breaksWords && text ? withBreaks(text) : text || "🖼";
  };
  return (
    <span class="side-text" dir="auto" lang={lang}>
      {shown()}
      {reading && !isHeard && <small class="reading">{reading}</small>}
    </span>
  );
}

/** A browser hyphenates only the languages whose dictionaries it has, and breaks other words with no hyphen. @param {string} text */
const withBreaks = (text) =>
  text.split(LONG_WORD).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} class="long-word">
        {part.match(PIECE)?.flatMap((piece, nth) => (nth === 0 ? piece : [<i key={nth} />, piece]))}
      </span>
    ),
  );
