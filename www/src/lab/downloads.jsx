// Buttons that each save a file. The text of the last is on offer too, since a download may be dropped.
import { strToU8, zipSync } from "fflate";
import { useState } from "preact/hooks";
import { useWords } from "../ui/hooks.js";
import { CopyField, download, mayDropDownloads } from "../ui/take-away.jsx";
import { Action } from "./parts.jsx";

/** @typedef {[name: string, text: string]} TextFile */

/**
 * `write` gives one file, or several to pack under the name `archive`.
 * @typedef {{label: string, archive?: string, write(): TextFile[] | Promise<TextFile[]>}} Offer
 */

/** @type {Record<string, string>} */
const TYPES = { csv: "text/csv", html: "text/html", json: "application/json" };

/** @param {{offers: Offer[], enabled?: boolean}} props */
export function Downloads({ offers, enabled = true }) {
  const say = useWords().from("take-away");
  const [last, setLast] = useState(/** @type {TextFile | undefined} */ (undefined));
  const [isOpen, setOpen] = useState(mayDropDownloads);

  /** @param {Offer} offer */
  const save = async ({ archive, write }) => {
    const files = await write();
    setLast(archive ? undefined : files[0]);
    if (archive) {
      const packed = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
      download(archive, /** @type {Uint8Array<ArrayBuffer>} */ (packed), "application/zip");
    } else {
      for (const [name, text] of files) download(name, text, TYPES[name.slice(name.lastIndexOf(".") + 1)]);
    }
  };
  return (
    <>
      <div class="lab-files">
        {offers.map((offer) => (
          <Action key={offer.label} enabled={enabled} onClick={() => save(offer)}>
            {offer.label}
          </Action>
        ))}
      </div>
      {last && (
        <details class="fallback" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{say("notDownloaded")}</summary>
          {isOpen && <CopyField label={say("fileText", { file: last[0] })} text={last[1]} rows={4} />}
        </details>
      )}
    </>
  );
}
