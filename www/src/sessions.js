// Where games come from: a deal, a level, a date, a link, or storage.
import {
  internal_catalogue,
  internal_daily,
  internal_details,
  internal_journey,
  internal_puzzle,
  internal_replay_to,
  internal_seed,
  internal_set_waits,
  load,
  new_game,
  state,
} from "#wasm";
import { linkSlot } from "./store/games.js";

/** @typedef {import("#wasm").Options} Options */
/** @typedef {import("./store/store.js").Store} Store */

/**
 * What the page knows about a game beyond its save.
 * @typedef {object} Context
 * @property {"relaxed" | "journey" | "daily" | "puzzle" | "replay"} mode
 * @property {string} slot Where it is stored. Each mode and each link has a slot of its own.
 * @property {Options} [asked] The options as they were given.
 * @property {Options} [options] The options that deal this very board again.
 * @property {number} [level]
 * @property {string} [date]
 * @property {number} [moves] The length of a replay.
 */

/** @typedef {{game: import("#wasm").Game, context: Context}} Session */
/** @typedef {{mode: "puzzle" | "replay", save: string}} Link */

export const isScreenUpright = () => innerHeight > innerWidth;

/**
 * Spells out a preset's size, turned to suit the screen unless a seed makes it everyone's puzzle.
 * @param {Options} asked
 * @returns {Options}
 */
function spellOut(asked) {
  if (asked.board !== undefined) return asked;
  const { preset = "medium", ...rest } = asked;
  const size = internal_catalogue().presets.find(([name]) => name === preset);
  const seed = asked.seed ?? internal_seed();
  const hasOwnSize = ["rows", "cols", "kinds", "shape"].some((name) => name in asked);
  if (!size || hasOwnSize) return { ...asked, seed };
  const [, rows, cols, kinds] = size;
  const isTurned = asked.seed === undefined && isScreenUpright();
  return { rows: isTurned ? cols : rows, cols: isTurned ? rows : cols, kinds, ...rest, seed };
}

/**
 * @param {Options} asked
 * @returns {Session}
 */
export function deal(asked, slot = "relaxed") {
  const options = spellOut(asked);
  const mode = options.board === undefined && !options.shape ? "relaxed" : "puzzle";
  return { game: new_game(options), context: { mode, slot, asked, options } };
}

/**
 * @param {number} level
 * @returns {Session}
 */
export function journey(level) {
  return { game: internal_journey(level), context: { mode: "journey", slot: "journey", level } };
}

/** The player's own calendar date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {Store} store
 * @returns {Session}
 */
export function daily(store) {
  const date = today();
  const begun = store.games.read("daily");
  if (begun?.context.date === date) return begun;
  begun?.game.free();
  return { game: internal_daily(date), context: { mode: "daily", slot: "daily", date } };
}

/**
 * The game that these options were last playing, or a new one.
 * @param {Options} options
 * @param {Store} store
 */
export function fromOptions(options, store) {
  if (Object.keys(options).length === 0) return store.games.read(store.games.latest()) ?? deal({});
  const slot = linkSlot(JSON.stringify(options));
  return (store.persists && store.games.read(slot)) || deal(options, slot);
}

/**
 * @param {Link} link
 * @param {Store} store
 * @returns {Session}
 */
export function fromLink({ mode, save }, store) {
  const slot = linkSlot(mode + save);
  if (mode === "puzzle") return store.games.read(slot) ?? { game: load(save), context: { mode, slot } };
  const game = load(save);
  const { cursor, turns } = internal_details(game);
  internal_replay_to(game, 0);
  // Moves that were taken back are no part of the story.
  return { game, context: { mode, slot, moves: cursor || turns } };
}

/**
 * The player's setting applies wherever the options are silent.
 * @param {Session} session
 * @param {boolean} waits
 */
export function applyStuckSetting({ game, context }, waits) {
  if (!context.asked?.on_stuck) internal_set_waits(game, waits);
}

/** @param {Session} session */
export function isUnfinished({ game }) {
  return internal_details(game).cursor > 0 && !["won", "lost"].includes(state(game).status);
}

/**
 * The state of a game as it was dealt.
 * @param {import("#wasm").Game} game
 */
export function firstPosition(game) {
  const first = load(internal_puzzle(game));
  const position = state(first);
  first.free();
  return position;
}
