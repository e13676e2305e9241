// One button for a link: it opens the system's share sheet, or else copies.
import { useState } from "preact/hooks";
import { Button } from "./buttons.jsx";
import fields from "./fields.css";
import { useStyles, useWords } from "./hooks.js";
import styles from "./send-link.css";

/**
 * `links` are fields to copy from by hand. They are folded away unless the browser refuses both ways. `children` are
 * lesser buttons.
 * @param {{url: string, text?: string, files?: File[], links: import("preact").ComponentChildren,
 *   children?: import("preact").ComponentChildren}} props
 */
export function SendLink({ url, text, files, links, children }) {
  useStyles(fields);
  useStyles(styles);
  const say = useWords().from("take-away");
  const [outcome, setOutcome] = useState(/** @type {"linkCopied" | "copyBelow" | undefined} */ (undefined));
  const canShare = Boolean(navigator.share);
  const message = text ? `${text}\n${url}` : url;
  const send = async () => {
    try {
      // Beside a file, most apps drop `url`.
      if (canShare) return await navigator.share(files ? { files, text: message } : { text, url });
    } catch (error) {
      if (Object(error).name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(message);
      setOutcome("linkCopied");
    } catch {
      setOutcome("copyBelow");
    }
  };
  return (
    <div class="send-link">
      <Button class="button primary" onClick={send}>
        {say(canShare ? "send" : "copyLink")}
      </Button>
      <p role="status">{outcome && say(outcome)}</p>
      {children}
      <details class="fallback" open={outcome === "copyBelow"}>
        <summary>{say("showLinks")}</summary>
        {links}
      </details>
    </div>
  );
}
