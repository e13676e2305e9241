// The file that carries settings, progress and games to another device.

import { inspect } from "../../engine/game.js";
import { addProgress, checkProgress, collectWins, progressIn } from "./earnings.js";
import { inSlot, isLinkSlot, movesOf, sessionFrom } from "./games.js";
import { checkRaces, checkRival, exportRaces } from "./races.js";
import { addDeck, checkDeck, readDeck } from "./review.js";
import { checkSettings } from "./settings.js";
import { fault, isObject, parseVersioned, VERSION } from "./storage.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./games.js").Session} Session */

const FORMAT = "lianliankan-progress";

/** @param {{store: Store}} controller */
export function exportFile({ store }) {
  const { games, items, settings } = store;
  collectWins(store);
  const progress = progressIn(store);
  // A game that cannot be read moves to `kept` here.
  const readable = games.names().flatMap((name) => games.peek(name) ?? []);
  /** @type {Record<string, unknown>} */
  const inSlots = {};
  const earlier = [];
  const review = readDeck(items);
  const kept = items.kept();
  for (const { name, context } of readable) {
    const text = items.getText(name) ?? "";
    const item = JSON.parse(text);
    try {
      context.rivals?.forEach(checkRival);
    } catch {
      // No import would take the file. The player's own moves still travel.
      kept[name] = text;
      item.rival = item.rivals = undefined;
    }
    if (name === inSlot(context.slot)) inSlots[context.slot] = item;
    else earlier.push(item);
  }
  const file = {
    format: FORMAT,
    version: VERSION,
    settings,
    progress,
    games: inSlots,
    earlier,
    races: exportRaces(items),
    review,
    kept,
  };
  return JSON.stringify(file, null, 1);
}

/**
 * Adds a file's progress to what is here. All of it is checked before any is taken. The file's games take
 * their slots, and any unfinished game that is left without one is set aside. No game is dropped to make room.
 * @param {{store: Store}} controller
 * @param {string} text
 * @returns {{latest: string | undefined, setAside: number}} `latest` names the game to go on with.
 */
export function importFile({ store }, text) {
  if (!text.includes(FORMAT)) throw fault("not_progress");
  const { format, settings, progress, games, earlier = [], races, review } = parseVersioned(text);
  if (format !== FORMAT || ![settings, progress, games].every(isObject) || !Array.isArray(earlier))
    throw fault("bad_data");
  const earned = checkProgress(progress);
  const addRaces = checkRaces(races);
  const deck = review && checkDeck(review);
  /** @type {Session[][]} */
  const [inSlots, aside] = [[], []];
  try {
    for (const [slot, item] of Object.entries(games)) inSlots.push(sessionFrom(Object(item), inSlot(slot)));
    for (const item of earlier) aside.push(sessionFrom(Object(item), ""));
    for (const { context } of [...inSlots, ...aside]) context.rivals?.forEach(checkRival);
    addProgress(store, earned);
    addRaces(store.items);
    if (deck) addDeck(store.items, deck);
    store.changeSettings(checkSettings(settings));
    return takeGames(store.games, inSlots, aside);
  } finally {
    for (const { game } of [...inSlots, ...aside]) game.free();
  }
}

/**
 * @param {Store["games"]} games
 * @param {Session[]} inSlots
 * @param {Session[]} aside
 */
function takeGames(games, inSlots, aside) {
  /** The other device's clock may be ahead. @param {Session} session */
  const playedAt = ({ at = 0 }) => Math.floor(Math.max(0, Math.min(at, Date.now())));
  const names = aside.map((session) => games.setAside(session, playedAt(session)));
  /** @type {string | undefined} */
  let latest;
  for (const session of inSlots.sort((a, b) => Number(a.at) - Number(b.at))) {
    const { slot, date = "" } = session.context;
    const [name, at] = [inSlot(slot), playedAt(session)];
    const here = games.read(name);
    const isHere = here && inspect(here.game, () => movesOf(here) === movesOf(session));
    if (date < (here?.context.date ?? "")) {
      names.push(games.setAside(session, at));
      continue;
    }
    if (!isLinkSlot(slot)) latest = name;
    if (isHere) continue;
    const replaced = games.vacate(name);
    games.write(name, { ...session, at }, replaced);
    names.push(replaced);
  }
  return { latest, setAside: new Set(names.filter(Boolean)).size };
}
