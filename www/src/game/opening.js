// Which game an element opens on. Each of these may throw `Pending`.
import { trimSave } from "../engine/engine.js";
import { readerFor } from "../engine/game.js";
import { once } from "../engine/on-demand.js";
import { readOptions } from "../engine/options.js";
import { dailyContext, today } from "./dates.js";
import { followersOf, loadPupil, loadRivals } from "./followers.js";
import { findGame, newSession, relaxedContext, takeGame } from "./sessions.js";
import { inSlot, linkSlot } from "./store/games.js";

/** @typedef {import("./store/store.js").Store} Store */
/** @typedef {import("./store/games.js").Session} Session */
/** @typedef {(name: string) => string | null} ReadAttribute */

/** How long a board with no move on it is still the one that the player came for. */
const UNTOUCHED_MS = 30 * 60_000;

const loadChallenges = once(
  async () => (await Promise.all([import("../modes/race/challenge.js"), loadRivals()]))[0],
);

/** @param {ReadAttribute} read */
export const hasPairs = (read) => (read("activity") ?? read("pairs")) !== null;

/**
 * Begins the downloads that `askedGame` will wait for. A failure is told when it does.
 * @param {ReadAttribute} read
 * @param {URLSearchParams} link
 */
export function prefetch(read, link) {
  if (link.has("challenge")) loadChallenges().catch(() => {});
  else if (hasPairs(read)) loadPupil().catch(() => {});
}

/**
 * The game that the player last played, and whether they are done with it. On a page of its own, a
 * newcomer gets the guided board.
 * @param {Store} store
 * @param {boolean} isPage
 * @returns {{session: Session, isDone: boolean}}
 */
export function ownGame({ games }, isPage) {
  const [latest] = games.ownNames();
  const last = latest === undefined ? undefined : games.peek(latest);
  if (!last)
    return {
      session: newSession(isPage ? { mode: "guided", slot: "guided" } : relaxedContext({})),
      isDone: false,
    };
  const { context, game, at, name } = last;
  const isFresh = context.mode === "guided" || Date.now() - at < UNTOUCHED_MS;
  const isDone = Boolean(game.result) || !(game.unfinished || isFresh);
  const isOldDaily =
    context.mode === "daily" && !context.rivals && !game.unfinished && String(context.date) < today();
  if (isOldDaily) return { session: newSession(dailyContext(today())), isDone };
  followersOf(context);
  return { session: games.read(name) ?? newSession(relaxedContext({})), isDone };
}

/**
 * The game that the attributes or a link name, if they do, from where it was left. Throws if they are bad.
 * @param {ReadAttribute} read
 * @param {URLSearchParams} link
 * @param {Store} store
 * @returns {Session | undefined}
 */
export function askedGame(read, link, store) {
  const [challenge, date] = [link.get("challenge"), link.get("daily")];
  if (challenge !== null) return loadChallenges.need().openChallenge(challenge, store);
  if (hasPairs(read)) return loadPupil.need().openActivity(read, link, store);
  if (date !== null) return storedOrNew(dailyContext(date.slice(0, "YYYY-MM-DD".length)), store);
  for (const mode of /** @type {const} */ (["replay", "puzzle"])) {
    const save = link.has(mode) && trimSave(link.get(mode) ?? "");
    if (save !== false) return storedOrNew({ mode, slot: linkSlot(mode + save) }, store, save);
  }
  const options = readOptions(read);
  if (Object.keys(options).length === 0) return undefined;
  // Asked for before a game is opened, since its remarks are shown even for a stored one.
  readerFor(options);
  const slot = linkSlot(JSON.stringify(options));
  return (store.persists && store.games.read(inSlot(slot))) || newSession(relaxedContext(options, slot));
}

/**
 * @param {import("./store/games.js").Context} context
 * @param {Store} store
 * @param {string} [save]
 */
function storedOrNew(context, { games }, save) {
  const stored = findGame(context, games);
  return (stored && takeGame(stored.name, games)) ?? newSession(context, save);
}
