// What races keep: the ladder, the player's name, and their best run on each level and Daily.
import { fault, isObject } from "../../game/store/storage.js";
import { watch } from "./rival.js";

/** @typedef {import("../../game/store/storage.js").Items} Items */

/**
 * @typedef {object} Profile
 * @property {number} ladder How many rungs the player has climbed: the highest beaten, counting from 1.
 * @property {string} name For challenges.
 * @property {string} size Of the board for the computer's races.
 */

/** @typedef {{time_ms: number, assisted: boolean, save: string}} Ghost */

const GHOST = "ghost-";
const BOARD = /^(level-\d+|daily-\d{4}-\d\d-\d\d)$/;
/** There is a Daily for every day, and storage is small. */
const MOST_DAILIES = 60;

/**
 * @param {Record<string, any>} item
 * @returns {Profile}
 */
function checkProfile({ ladder = 0, name = "", size = "" }) {
  const isValid =
    Number.isInteger(ladder) && ladder >= 0 && typeof name === "string" && typeof size === "string";
  if (!isValid) throw fault("bad_data");
  return { ladder, name, size };
}

/**
 * @param {Record<string, any>} item
 * @returns {Ghost}
 */
function checkGhost({ time_ms, assisted, save }) {
  if (!Number.isInteger(time_ms) || typeof assisted !== "boolean" || typeof save !== "string")
    throw fault("bad_data");
  watch(save).free();
  return { time_ms, assisted, save };
}

/** @param {Items} items */
export const profileIn = (items) => items.read("races", checkProfile) ?? checkProfile({});

/**
 * The ladder is only ever climbed, so two tabs lose none of it.
 * @param {Items} items
 * @param {Partial<Profile>} change
 */
export function changeProfile(items, change) {
  const old = profileIn(items);
  items.write("races", { ...old, ...change, ladder: Math.max(old.ladder, change.ladder ?? 0) });
}

/** The boards that have a ghost, such as `level-12` and `daily-2026-12-25`. @param {Items} items */
export const boardsWithGhosts = (items) =>
  items
    .names()
    .flatMap((name) => (name.startsWith(GHOST) ? name.slice(GHOST.length) : []))
    .filter((board) => BOARD.test(board))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

/**
 * @param {Items} items
 * @param {string} board
 */
export const ghostOn = (items, board) => items.read(GHOST + board, checkGhost);

/**
 * Keeps a run if it is the best on its board. Any run with no help beats any with some.
 * @param {Items} items
 * @param {string} board
 * @param {Ghost} ghost
 */
export function keepGhost(items, board, ghost) {
  const old = ghostOn(items, board);
  if (old && (old.assisted === ghost.assisted ? old.time_ms <= ghost.time_ms : ghost.assisted)) return;
  items.write(GHOST + board, ghost);
  const otherDailies = boardsWithGhosts(items).filter(
    (other) => other.startsWith("daily") && other !== board,
  );
  if (board.startsWith("daily"))
    for (const oldest of otherDailies.reverse().slice(MOST_DAILIES - 1)) items.remove(GHOST + oldest);
}

/** For the export file. @param {Items} items */
export const exportRaces = (items) => ({
  ...profileIn(items),
  ghosts: Object.fromEntries(boardsWithGhosts(items).map((board) => [board, ghostOn(items, board)])),
});

/**
 * Throws if a file's races are damaged, and otherwise gives the way to add them to what is here.
 * @param {unknown} races
 * @returns {(items: Items) => void}
 */
export function checkRaces(races = { ghosts: {} }) {
  if (!isObject(races) || !isObject(races.ghosts)) throw fault("bad_data");
  const { ladder, name, size } = checkProfile(races);
  const ghosts = Object.entries(races.ghosts).map(([board, ghost]) => {
    if (!BOARD.test(board)) throw fault("bad_data");
    return { board, ghost: checkGhost(Object(ghost)) };
  });
  return (items) => {
    changeProfile(items, { ladder, ...(name && { name }), ...(size && { size }) });
    for (const { board, ghost } of ghosts) keepGhost(items, board, ghost);
  };
}
