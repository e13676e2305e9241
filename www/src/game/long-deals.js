// A large board's deal or shuffle takes long enough to freeze a phone, so a worker does it while the page waits.
import { isLongDeal } from "../engine/engine.js";
import { Game } from "../engine/game.js";
import { PATIENCE_MS, Pending } from "../engine/on-demand.js";

/** @typedef {import("./store/games.js").Context} Context */

/** @type {typeof import("../engine/dealer.js").deal} */
const deal = (job) =>
  import("../engine/dealer.js").then(
    (dealer) => dealer.deal(job),
    () => ({}),
  );

/**
 * By what was asked for, since work that is begun again draws another seed. The result is there once it is `done`.
 * @type {Map<string, {context: Context, done: Promise<unknown>, result?: Awaited<ReturnType<typeof deal>>}>}
 */
const deals = new Map();

let mayWait = true;

/**
 * Deals a context's game. For a large one it throws `Pending`, and is then called again.
 * @param {Context} context
 * @returns {import("./store/games.js").Session}
 */
export function dealSession(context) {
  const key = JSON.stringify([context.slot, context.seconds, context.asked ?? context.options]);
  const begun = deals.get(key);
  if (begun?.result) {
    deals.delete(key);
    if (begun.result.error) throw begun.result.error;
    return { game: new Game(begun.context, begun.result.save), context: begun.context };
  }
  if (begun && mayWait) throw new Pending(begun.done);
  if (!mayWait || !context.options || !isLongDeal(context.options))
    return { game: new Game(context), context };
  /** @type {Promise<unknown>} */
  const done = deal({ rules: context }).then((result) => {
    deals.set(key, { context, done, result });
    // Whoever waits takes it at once. One who gave up may try again for a while.
    setTimeout(() => deals.delete(key), PATIENCE_MS);
  });
  deals.set(key, { context, done });
  throw new Pending(done);
}

/**
 * For a host page that changes an attribute and reads the new game at once.
 * @template Result
 * @param {() => Result} work
 */
export function dealingAtOnce(work) {
  mayWait = false;
  try {
    return work();
  } finally {
    mayWait = true;
  }
}

/**
 * Works out the shuffle that an action will make, if that is a long one. It resolves to what makes the game use it.
 * @param {Game} game
 * @param {import("../engine/engine.js").Action} action
 */
export function foreseeShuffle(game, action) {
  if (!game.handle.is_long(action)) return undefined;
  const foreseen = deal({ rules: { mode: "puzzle" }, save: game.write("game"), action });
  return foreseen.then(
    ({ save }) =>
      () =>
        save && game.handle.prepare(action, save),
  );
}
