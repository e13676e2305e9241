// Ways to take text away: copy it, send it, or save it. A frame, a sandbox or a chat app's browser may
// refuse each of them, some without a word, so the text itself is always within reach.
import { useRef, useState } from "preact/hooks";
import { isLocalOnly } from "../shell/links.js";
import { Button } from "./buttons.jsx";
import styles from "./fields.css";
import { useStyles, useWords } from "./hooks.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * `shared` adds a button that hands it to the system's share sheet.
 * @param {{label: string, text: string, rows?: number, shared?: ShareData, children?: Children}} props
 */
export function CopyField({ label, text, rows = 2, shared, children }) {
  useStyles(styles);
  const say = useWords().from("take-away");
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [outcome, setOutcome] = useState({ text: "", message: "" });

  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: say("copied") });
    } catch {
      setOutcome({ text, message: say(document.execCommand("copy") ? "copied" : "copyByHand") });
    }
  };
  // Closing the share sheet rejects too, and is no fault.
  const send = () =>
    navigator.share(shared).catch((error) => (error?.name === "AbortError" ? undefined : copy()));
  return (
    <div class="copy-field">
      <label>
        {label}
        <textarea
          ref={field}
          dir="ltr"
          readOnly
          rows={rows}
          value={text}
          onFocus={() => field.current?.select()}
        />
      </label>
      <div class="buttons">
        <span role="status">{outcome.text === text && outcome.message}</span>
        {children}
        {shared && "share" in navigator && <Button onClick={send}>{say("send")}</Button>}
        <Button class="button primary" onClick={copy}>
          {say("copy")}
        </Button>
      </div>
    </div>
  );
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** No page is told when a download is dropped, but these are where it happens. */
export const mayDropDownloads = () => window !== parent || /MicroMessenger/.test(navigator.userAgent);

/**
 * A button that downloads a text file, and then offers its text. Place it in a row of class `buttons`.
 * @param {{name: string, type?: string, write(): string, class?: string, children: Children}} props
 */
export function SaveButton({ name, type, write, class: className, children }) {
  useStyles(styles);
  const say = useWords().from("take-away");
  const [text, setText] = useState(/** @type {string | undefined} */ (undefined));
  const save = () => {
    const written = write();
    setText(written);
    download(name, written, type);
  };
  return (
    <>
      <Button class={className} onClick={save}>
        {children}
      </Button>
      {text !== undefined && (
        <details class="fallback" open={mayDropDownloads()}>
          <summary>{say("notDownloaded")}</summary>
          <CopyField label={say("fileText", { file: name })} text={text} rows={4} />
        </details>
      )}
    </>
  );
}

/** Goes beside any link to the page. */
export function LocalWarning() {
  const say = useWords().from("take-away");
  return isLocalOnly() ? <p class="small">{say("localOnly")}</p> : null;
}
