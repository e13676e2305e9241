// The file that carries settings, progress and games to another device.

import { inSlot, isLinkSlot, sessionFrom } from "../../game/store/games.js";
import { checkProgress } from "../../game/store/progress.js";
import { checkSettings } from "../../game/store/settings.js";
import { fault, isObject, parseVersioned, VERSION } from "../../game/store/storage.js";
import { checkRaces, exportRaces } from "../../modes/race/kept.js";

/** @typedef {import("../../game/store/store.js").Store} Store */
/** @typedef {import("../../game/store/games.js").Session} Session */

const FORMAT = "lianliankan-progress";

/** @param {Store} store */
export function exportFile(store) {
  const { games, items, settings } = store;
  const progress = store.progress();
  // A game that cannot be read moves to `kept` here.
  const readable = games.names().flatMap((name) => games.peek(name) ?? []);
  /** @type {Record<string, unknown>} */
  const inSlots = {};
  const earlier = [];
  for (const { name, context } of readable) {
    const item = JSON.parse(items.getText(name) ?? "");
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
    kept: items.kept(),
  };
  return JSON.stringify(file, null, 1);
}

/**
 * Adds a file's progress to what is here. All of it is checked before any is taken. The file's games take
 * their slots, and any unfinished game that is left without one is set aside.
 * @param {Store} store
 * @param {string} text
 * @returns {{latest: string | undefined, setAside: number}} `latest` names the game to go on with.
 */
export function importFile(store, text) {
  if (!text.includes(FORMAT)) throw fault("not_progress");
  const { format, settings, progress, games, earlier = [], races } = parseVersioned(text);
  if (format !== FORMAT || ![settings, progress, games].every(isObject) || !Array.isArray(earlier))
    throw fault("bad_data");
  const earned = checkProgress(progress);
  const addRaces = checkRaces(races);
  /** @type {Session[][]} */
  const [inSlots, aside] = [[], []];
  try {
    for (const [slot, item] of Object.entries(games)) inSlots.push(sessionFrom(Object(item), inSlot(slot)));
    for (const item of earlier) aside.push(sessionFrom(Object(item), ""));
    store.addProgress(earned);
    addRaces(store.items);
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
  const names = aside.map((session) => games.setAside(session));
  /** @type {string | undefined} */
  let latest;
  for (const session of inSlots.sort((a, b) => Number(a.at) - Number(b.at))) {
    const { slot, date = "" } = session.context;
    if (date < (games.peek(inSlot(slot))?.context.date ?? "")) {
      names.push(games.setAside(session));
    } else {
      names.push(games.save({ ...session, at: undefined }));
      if (!isLinkSlot(slot)) latest = inSlot(slot);
    }
  }
  return { latest, setAside: names.filter(Boolean).length };
}
