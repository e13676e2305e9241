// Turns what the teacher types, pastes, opens or drops into a draft's table.
import { useState } from "preact/hooks";
import { fault } from "../../../game/store/storage.js";
import { newDraft } from "../drafts.js";
import { draftOfLink, linkInText } from "../links.js";
import { MOST_FILE_BYTES, openFile } from "./open-file.js";
import { readPicture } from "./pictures.js";
import { addPairs, joinTables, tableOfLines, titleOf } from "./table.js";

/** @typedef {import("../drafts.js").Draft} Draft */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {ReturnType<typeof useIntake>} Intake */

/** As in the game's module. */
const MOST_TEXT = 1_000_000;

/**
 * What is needed to read the last file in another way.
 * @typedef {{type: "text", bytes: Uint8Array, encoding: string}
 *   | {type: "workbook", sheets: import("./xlsx.js").Sheet[], sheet: number}} LastFile
 */

/**
 * @param {import("../../../engine/lists.js").Tools} tools
 * @param {import("../use-draft.js").Editor} editor
 */
export function useIntake(tools, { current, change, replace }) {
  /** @typedef {{id?: string, separator?: string, file?: LastFile, error?: unknown}} Reading */
  const [last, setLast] = useState(/** @type {Reading} */ ({}));
  // None of it outlives its draft, and no file outlives an edit to the rows that came from it.
  const reading = last.id === current().id ? last : {};
  /** @param {Reading} next */
  const remember = (next) => setLast({ ...next, id: current().id });

  /** @param {string} text @param {Reading} how */
  const readText = (text, { separator, file }) => {
    const { earlier } = current();
    try {
      if (text.length > MOST_TEXT) throw fault("too_long");
      const read = separator === "lines" ? tableOfLines(text) : tools.read_list(text, separator ?? "");
      change({ text, table: joinTables(earlier, read) });
      remember({ separator, file });
    } catch (error) {
      change({ text, table: earlier });
      remember({ separator, file, error });
    }
  };

  /** @param {import("./xlsx.js").Sheet[]} sheets @param {number} sheet */
  const readSheet = (sheets, sheet) => {
    // Kept even if this sheet is refused, so that another can be chosen.
    const file = /** @type {LastFile} */ ({ type: "workbook", sheets, sheet });
    try {
      const table = tools.read_sheet(sheets[sheet].rows);
      change({ text: "", table, earlier: table });
      remember({ file });
    } catch (error) {
      remember({ file, error });
    }
  };

  /** @param {File} file */
  const openList = async (file) => {
    if (file.size > MOST_FILE_BYTES) throw fault("file_too_large");
    const bytes = new Uint8Array(await file.arrayBuffer());
    const opened = await openFile(bytes);
    if (opened.type === "published") return replace(draftOfLink(opened.link));
    // The draft that was open stays as it is.
    if (current().table.rows.length > 0 || current().text || current().kind !== "pairs") replace(newDraft());
    if (opened.type === "workbook") readSheet(opened.sheets, 0);
    else readText(opened.text, { file: { type: "text", bytes, encoding: opened.encoding } });
    const { settings, table } = current();
    change({
      settings: { ...settings, title: settings.title || titleOf(table) || file.name.replace(/\.\w+$/, "") },
    });
  };

  /** @param {Table} table */
  const edit = (table) => {
    // Text that could not be read is no part of the table, and stays in its box.
    change(reading.error ? { table, earlier: table } : { table, earlier: table, text: "" });
    if (!reading.error && (reading.file || reading.separator)) remember({});
  };

  /** @param {() => unknown} task */
  const attempt = async (task) => {
    try {
      await task();
    } catch (error) {
      remember({ error });
    }
  };

  return {
    ...reading,
    separator: reading.separator ?? "",
    edit,
    attempt,
    /** @param {string} text */
    type(text) {
      const link = linkInText(text);
      if (link) return attempt(() => replace(draftOfLink(link)));
      const before = current();
      readText(text, { separator: text && reading.separator });
      // The list's own title stands until the teacher writes another.
      if (before.settings.title === titleOf(before.table))
        change({ settings: { ...before.settings, title: titleOf(current().table) } });
    },
    /** @param {File[]} files */
    open: (files) =>
      attempt(async () => {
        const pictures = files.filter(({ type }) => type.startsWith("image/"));
        for (const file of files) if (!pictures.includes(file)) await openList(file);
        for (const file of pictures) {
          const picture = await readPicture(file);
          edit(addPairs(current().table, [[picture, picture.text]]));
        }
      }),
    /** @param {string} separator */
    chooseSeparator: (separator) => readText(current().text, { ...reading, separator }),
    /** @param {number} sheet */
    chooseSheet: (sheet) => reading.file?.type === "workbook" && readSheet(reading.file.sheets, sheet),
    /** @param {string} encoding */
    chooseEncoding(encoding) {
      const { file } = reading;
      if (file?.type === "text")
        readText(new TextDecoder(encoding).decode(file.bytes), { ...reading, file: { ...file, encoding } });
    },
    /**
     * @param {(typeof import("./samples.js").SAMPLES)[number]} sample
     * @param {string} title
     */
    startSample({ text, voices = ["", ""] }, title) {
      change({ settings: { ...current().settings, title, voices } });
      readText(text, {});
    },
  };
}
