// A tab with no DOM: a controller over this device's storage, with time in the test's hands.
import { mock } from "node:test";
import { whenLoaded } from "../../www/src/engine/on-demand.js";
import { GameController } from "../../www/src/game/controller.js";
import { askedGame, ownGame } from "../../www/src/game/opening.js";
import { Store } from "../../www/src/game/store/store.js";
import { loadEarnings } from "../../www/src/game/wins.js";
import { playWell } from "./game.js";

export const DAY_MS = 86_400_000;
export const SMALL = { rows: 4, cols: 4, kinds: 4, seed: "s" };

let steadyMs = 0;
performance.now = () => steadyMs;
mock.timers.enable({ apis: ["Date", "setTimeout"], now: new Date("2027-01-04T12:00").getTime() });

export function pass(ms) {
  steadyMs += ms;
  mock.timers.tick(ms);
}

/** As the stand-alone page opens on a link's parameters. `effects` lists the types of all that it has had. */
export async function openTab(parameters = {}) {
  const [store, link] = [new Store("key"), new URLSearchParams(parameters)];
  const tab = Object.assign(new GameController(store), { effects: [], events: [] });
  tab.subscribers.add(({ effects, events }) => {
    tab.effects.push(...effects.map(({ type }) => type));
    tab.events.push(...events);
  });
  await whenLoaded(() =>
    tab.play(askedGame((name) => link.get(name), link, store) ?? ownGame(store, true).session),
  );
  return tab;
}

/** An item, as it is in storage. */
export const stored = (name) => JSON.parse(localStorage.getItem(`key:${name}`));

export const level = (level) => ({ mode: "journey", slot: "journey", level });
export const win = (tab, msPerMove = 500) => playWell(tab.game, Infinity, () => pass(msPerMove));
export const shown = (tab) => loadEarnings.need().shownProgress(tab.store);

export async function started(context, save) {
  const tab = await openTab();
  await whenLoaded(() => tab.start(context, save));
  return tab;
}

/** What a view of races is given. */
export const propsOf = (tab) => ({
  view: {
    progress: shown(tab),
    words: { from: () => String },
    saved: { ghostOn: (board) => loadEarnings.need().ghostOn(tab.store.items, board) },
  },
  actions: { start: (...values) => tab.start(...values) },
});
