// Choosing what to print, and seeing it first.
import { useMemo, useState } from "preact/hooks";
import { loadFormulas, showsFormulas } from "../../../modes/pairs/formulas/load.js";
import { hasPart } from "../../../modes/pairs/sides.js";
import { isLocalOnly } from "../../../shell/links.js";
import { Button } from "../../../ui/buttons.jsx";
import { Choices } from "../../../ui/choices.jsx";
import { useStyles, useWords } from "../../../ui/hooks.js";
import { LONGEST_QR } from "../../../ui/qr.js";
import { useWait } from "../waiting.jsx";
import { Paper } from "./paper.jsx";
import styles from "./print.css";
import { Sheets } from "./sheets.jsx";

const KINDS = /** @type {const} */ (["worksheet", "key", "cards"]);
/** The code of such an address fits the room that a worksheet always leaves. */
const LONGEST_TYPED = 400;

/** @typedef {(typeof KINDS)[number]} Kind */

/**
 * @param {{activity: Pick<import("../../../modes/pairs/activity.js").Activity, "title" | "pairs" | "voices">,
 *   address: string}} props `address` is the activity's link.
 */
export default function Print({ activity, address }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("print");
  const [kind, setKind] = useState(/** @type {Kind} */ ("worksheet"));
  const [version, setVersion] = useState(1);
  const [typed, setTyped] = useState("");
  // Pages are measured, so formulas must have come, or have failed and left their texts.
  const needsFormulas = hasPart(activity.pairs, "tex") && showsFormulas();
  const formulas = useWait(async () => !needsFormulas || loadFormulas());
  const isReady = Boolean(formulas.value || formulas.hasFailed);
  const lack = isLocalOnly() ? "localLink" : address.length > LONGEST_QR ? "longLink" : undefined;
  const link = lack ? webAddress(typed) : address;
  const sheets = useMemo(
    () => <Sheets key={`${link} ${words.tag}`} {...{ activity, kind, version, link }} />,
    [activity, kind, version, link, words],
  );
  return (
    <div class="print">
      <div class="controls">
        <Choices
          name="sheet"
          legend={say("what")}
          values={KINDS}
          chosen={kind}
          face={(/** @type {Kind} */ name) => say(name)}
          onChoose={(/** @type {Kind} */ name) => setKind(name)}
        />
        <p class="small">{say(`about_${kind}`)}</p>
        {lack && (
          <label class="field">
            <span>{say(lack)}</span>
            <input
              type="url"
              dir="ltr"
              placeholder="https://"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        )}
        {typed.trim() && !link && <p class="fault">{say("badAddress")}</p>}
        <div class="row">
          <Button class="button primary" disabled={!isReady} onClick={() => window.print()}>
            {say("print")}
          </Button>
          {kind !== "cards" && (
            <label class="version">
              {say("versionLabel")}
              <select value={version} onChange={(event) => setVersion(Number(event.currentTarget.value))}>
                {[1, 2, 3, 4].map((number) => (
                  <option key={number} value={number}>
                    {words.number(number)}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
        <p class="small">{say("paper")}</p>
      </div>
      {isReady && <Paper label={say("preview")}>{sheets}</Paper>}
    </div>
  );
}

/** As a QR code can hold it, or "" if it cannot. @param {string} typed */
function webAddress(typed) {
  try {
    const { href, protocol } = new URL(/^\s*\w+:\/\//.test(typed) ? typed : `https://${typed.trim()}`);
    return /^https?:/.test(protocol) && /^\S+\.\S+$/.test(typed.trim()) && href.length <= LONGEST_TYPED
      ? href
      : "";
  } catch {
    return "";
  }
}
