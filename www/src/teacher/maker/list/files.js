// Opening the teacher's files, one by one, so that a bad one spoils nothing else.
import { useMemo, useState } from "preact/hooks";
import { withDeadline } from "../../../engine/on-demand.js";
import { fault } from "../../../game/store/storage.js";
import { newDraft } from "../drafts.js";
import { draftOfLink } from "../links.js";
import { addRecordings } from "../sides/attach.js";
import { isRecording, readRecording } from "../sides/recordings.js";
import { isSystemFile, MOST_FILE_BYTES, openFile } from "./open-file.js";
import { readPicture } from "./pictures.js";
import { addPairs, EMPTY_TABLE } from "./table.js";

/**
 * The last file, while it can still be read in another way. It `isTaken` once its list is the draft's.
 * @typedef {{file: File, draft: string, isTaken: boolean, encoding?: string, unreadPictures?: number,
 *   workbook?: Omit<import("../workbook/sheets.js").Workbook, "rows">}} LastFile
 */

/** @typedef {{name: string, error: unknown, retry(): unknown}} Refusal */
/** @typedef {{last?: LastFile, refusals: Refusal[], progress?: {done: number, all: number}}} State */

/**
 * @param {import("../../../engine/lists.js").Tools} tools
 * @param {import("../use-draft.js").Editor} editor
 * @param {import("./intake.js").Writer} writer
 */
export function useFiles(tools, editor, writer) {
  const [state, setState] = useState(/** @type {State} */ ({ refusals: [] }));
  const opener = useMemo(() => fileOpener(tools, editor, writer, setState), []);
  return { ...state, ...opener, last: state.last?.draft === editor.current().id ? state.last : undefined };
}

/**
 * @param {import("../../../engine/lists.js").Tools} tools
 * @param {import("../use-draft.js").Editor} editor
 * @param {import("./intake.js").Writer} writer
 * @param {(state: State) => void} onChange
 */
function fileOpener(tools, { current, change, replace, open: openDraft, preferTwin }, writer, onChange) {
  /** @type {State} */
  let state = { refusals: [] };
  /** @param {Partial<State>} next */
  const update = (next) => {
    state = { ...state, ...next };
    onChange(state);
  };

  /** @param {string} name @param {() => Promise<unknown>} task @param {() => unknown} [again] */
  const attempt = async (name, task, again) => {
    try {
      await withDeadline(task());
    } catch (error) {
      const retry = () => {
        update({ refusals: state.refusals.filter((refusal) => refusal.retry !== retry) });
        return again ? again() : attempt(name, task);
      };
      update({ refusals: [...state.refusals, { name, error, retry }] });
    }
  };

  /**
   * Nothing changes unless the file holds a list. With `needsPairs`, single words are none.
   * @param {File} file
   * @param {{encoding?: string, sheet?: number, needsPairs?: boolean}} how
   */
  const openList = async (file, { encoding, sheet, needsPairs }) => {
    if (file.size > MOST_FILE_BYTES) throw fault("file_too_large");
    const bytes = new Uint8Array(await file.arrayBuffer());
    const opened = await openFile(bytes, encoding);
    if (opened.type === "published") return openDraft(draftOfLink(opened.link));
    const { openWorkbook, withPictures } =
      opened.type === "workbook" ? await import("../workbook/open.js") : {};
    const workbook = await openWorkbook?.(bytes, sheet);
    const text = opened.type === "text" ? opened.text : "";
    const isTaken = state.last?.file === file && state.last.isTaken && state.last.draft === current().id;
    const last = { file, isTaken, workbook, encoding: opened.type === "text" ? opened.encoding : undefined };
    // Kept even if this reading is refused, so that another can be chosen.
    if (!needsPairs) update({ last: { ...last, draft: current().id } });
    if (opened.type === "text" && opened.isGarbled) throw fault(needsPairs ? "not_a_list" : "garbled");
    const table = workbook
      ? tools.read_sheet(workbook.rows, workbook.standsOut)
      : tools.read_list(text, "", "");
    const rows = table.rows.filter(({ cells }) => !needsPairs || cells.filter(Boolean).length >= 2);
    if (rows.length < (needsPairs ? 2 : 1)) throw fault("not_a_list");
    const pictured = workbook && (await withPictures?.(table, workbook.pictures));
    // The draft that was open stays as it is.
    if (!isTaken && (current().table.rows.length > 0 || current().text || current().kind !== "pairs"))
      replace(newDraft());
    if (pictured) writer.edit(pictured.table);
    else {
      change({ earlier: EMPTY_TABLE });
      writer.setText(text);
    }
    const { settings, id } = current();
    change({ settings: { ...settings, title: settings.title || file.name.replace(/\.\w+$/, "") } });
    update({ last: { ...last, isTaken: true, draft: id, unreadPictures: pictured?.unread } });
    // Another sheet of the file must not overwrite the library's own draft.
    if (!isTaken && (await preferTwin())) update({ last: { ...last, isTaken: false, draft: current().id } });
  };

  /** @param {File[]} given @param {{encoding?: string, sheet?: number}} [how] */
  const open = async (given, how) => {
    const files = given.length > 1 ? given.filter((file) => !isSystemFile(file)) : given;
    const media = files.filter((file) => file.type.startsWith("image/") || isRecording(file));
    /** @type {import("./table.js").Pair[]} */
    const pairs = [];
    /** @type {{audio: string, text: string}[]} */
    const recordings = [];
    update({ refusals: [] });
    for (const [done, file] of [...files.filter((file) => !media.includes(file)), ...media].entries()) {
      update({ progress: { done, all: files.length } });
      const take = async () => {
        if (!media.includes(file)) return openList(file, { ...how, needsPairs: files.length > 1 });
        if (isRecording(file)) return recordings.push(await readRecording(file));
        const picture = await readPicture(file);
        pairs.push([picture, picture.text]);
      };
      await attempt(file.name, take, () => open([file], how));
    }
    // All at once, since each change to the table costs as much as all its pictures.
    const hasMedia = pairs.length + recordings.length > 0;
    if (hasMedia) writer.edit(addRecordings(addPairs(current().table, pairs), recordings));
    update({ progress: undefined, last: hasMedia ? undefined : state.last });
  };

  return {
    open,
    attempt,
    /** Once the teacher has changed the list, reading its file again would undo that. */
    forget: () =>
      void ((state.last || state.refusals.length > 0) && update({ last: undefined, refusals: [] })),
    /** @param {{encoding?: string, sheet?: number}} how */
    reopen: (how) => state.last && open([state.last.file], how),
  };
}
