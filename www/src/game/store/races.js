// What races store: the ladder, the player's name, and their best run on each level and Daily.
import { Game } from "../../engine/game.js";
import { displacedGhosts, ghostBeats } from "../../engine/progress.js";
import { fault, isObject } from "./storage.js";

/** @typedef {import("./storage.js").Items} Items */

/**
 * @typedef {object} Profile
 * @property {number} ladder How many rungs the player has climbed: the highest beaten, counting from 1.
 * @property {string} name For challenges.
 * @property {string} size Of the board for the computer's races.
 */

/** `waited`: its clock began at its first tap. @typedef {{time_ms: number, assisted: boolean, save: string, waited?: true}} Ghost */

const GHOST = "ghost-";
const BOARD = /^(level-\d+|daily-\d{4}-\d\d-\d\d)$/;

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
function checkGhost({ time_ms, assisted, save, waited }) {
  if (!Number.isInteger(time_ms) || typeof assisted !== "boolean" || typeof save !== "string")
    throw fault("bad_data");
  new Game({ mode: "replay" }, save).free();
  return { time_ms, assisted, save, ...(waited === true && { waited }) };
}

/**
 * Throws if it is damaged.
 * @param {import("../../modes/race/rival.js").Rival} rival
 */
export function checkRival({ kind, save, name = "", answer = "", rung = 0 }) {
  const hasTexts = [save, name, answer].every((text) => typeof text === "string");
  if (!["friend", "best", "computer"].includes(kind) || !hasTexts || !Number.isInteger(rung) || rung < 0)
    throw fault("bad_data");
  new Game({ mode: "replay" }, save).free();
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

/**
 * Tells whether that is higher than the player had been.
 * @param {Items} items
 * @param {number} ladder
 */
export function climbLadder(items, ladder) {
  const isHigher = ladder > profileIn(items).ladder;
  if (isHigher) changeProfile(items, { ladder });
  return isHigher;
}

/** The boards that have a ghost, such as `level-12` and `daily-2026-12-25`. @param {Items} items */
export const boardsWithGhosts = (items) =>
  items
    .namesFrom(GHOST)
    .map((name) => name.slice(GHOST.length))
    .filter((board) => BOARD.test(board))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

/**
 * @param {Items} items
 * @param {string} board
 */
export const ghostOn = (items, board) => items.read(GHOST + board, checkGhost);

/**
 * Keeps a run if it is the best on its board. Gives the name of the board's item.
 * @param {Items} items
 * @param {string} board
 * @param {Ghost} ghost
 */
export function keepGhost(items, board, ghost) {
  const old = ghostOn(items, board);
  const name = GHOST + board;
  if (old && !ghostBeats(ghost, old)) return name;
  items.write(name, ghost);
  for (const oldest of displacedGhosts(boardsWithGhosts(items), board)) items.remove(GHOST + oldest, name);
  return name;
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
