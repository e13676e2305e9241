// Saving and opening backups.
import { useState } from "preact/hooks";
import { today } from "../../../game/dates.js";
import { useWords } from "../../../ui/hooks.js";
import { download } from "../../../ui/take-away.jsx";
import { isReadable, updateLibrary, upToDate } from "../drafts.js";
import { FORMAT, merge, readBackup, stamped, writeBackup } from "./backup.js";

/** @typedef {import("../drafts.js").Draft} Draft */
/** @typedef {{name: string, added?: number, same?: number, older?: Draft[], error?: unknown}} Outcome */
/** @typedef {ReturnType<typeof useBackups>} Backups */

/** By its name too, since its start may be what is damaged. @param {File} file */
export const isBackup = async (file) =>
  file.name.startsWith(FORMAT) ||
  (
    await file
      .slice(0, 200)
      .text()
      .catch(() => "")
  ).includes(`"${FORMAT}"`);

/** @param {import("../use-draft.js").Editor} editor */
export function useBackups(editor) {
  const words = useWords();
  const [state, setState] = useState({ isBusy: false, outcomes: /** @type {Outcome[]} */ ([]) });
  /** @param {string} title */
  const asCopy = (title) =>
    words.from("library")("fromBackup", { title: title || words.from("maker")("untitled") });
  return {
    ...state,
    forget: () => setState({ isBusy: false, outcomes: [] }),
    /** Rejects if the library cannot be read. */
    async save() {
      await editor.catchUp();
      const { drafts } = await updateLibrary((stored) => ({
        drafts: stored.filter(isReadable).map(upToDate).map(stamped),
      }));
      const own = drafts.find(({ id }) => id === editor.current().id);
      if (own) editor.replace(own);
      download(`${FORMAT}-${today()}.json`, new Blob(writeBackup(drafts)), "application/json");
    },
    /** @param {File[]} files */
    async open(files) {
      /** @type {Outcome[]} */
      const outcomes = [];
      setState({ isBusy: true, outcomes: [] });
      await editor.store();
      for (const file of files)
        try {
          const given = readBackup(await file.text());
          const { drafts, same, older } = await updateLibrary((stored) => merge(stored, given, asCopy));
          outcomes.push({ name: file.name, added: drafts.length, same, older });
        } catch (error) {
          outcomes.push({ name: file.name, error });
        }
      await editor.catchUp();
      setState({ isBusy: false, outcomes });
    },
    /** @param {Outcome} outcome */
    async addOlder(outcome) {
      const { name, added = 0, older: drafts = [] } = outcome;
      const next = await updateLibrary(() => ({ drafts })).then(
        () => ({ name, added: added + drafts.length }),
        (error) => ({ name, error }),
      );
      setState({ ...state, outcomes: state.outcomes.map((other) => (other === outcome ? next : other)) });
    },
  };
}
