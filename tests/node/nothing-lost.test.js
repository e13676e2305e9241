// Seeded visits that interleave every mode with reloads, a second tab, midnight, imports and a full storage. After
// each step, storage must hold all that the ledger has promised. STORE_SEEDS=200 runs more of them.
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { Game, puzzleOf } from "../../www/src/engine/game.js";
import { addDays, dailyContext, today } from "../../www/src/game/dates.js";
import { loadPupil, loadRivals } from "../../www/src/game/followers.js";
import { dealContext, newSession, relaxedContext } from "../../www/src/game/sessions.js";
import { Store } from "../../www/src/game/store/store.js";
import { exportFile, importFile } from "../../www/src/game/store/transfer.js";
import { loadEarnings } from "../../www/src/game/wins.js";
import { DEFAULTS, pack } from "../../www/src/modes/pairs/activity.js";
import { bestOffers } from "../../www/src/modes/race/best.js";
import { challengeWriter } from "../../www/src/modes/race/challenge.js";
import { raceComputer } from "../../www/src/modes/race/computer.js";
import { pictureDealer } from "../../www/src/modes/race/duel/deals.js";
import { Match } from "../../www/src/modes/race/duel/match.js";
import { storedMatch, storeMatch } from "../../www/src/modes/race/duel/stored.js";
import { newDevice } from "./device.js";
import * as api from "./engine.js";
import { playAny, take } from "./game.js";
import { Ledger, markOf } from "./ledger.js";
import { numbered } from "./pupil.js";
import { DAY_MS, openTab, pass, propsOf } from "./tab.js";

const SEEDS = Number(process.env.STORE_SEEDS ?? 4);
const STEPS = 250;
const FIRST_DAY = Date.now();

await Promise.all([loadEarnings(), loadRivals(), loadPupil()]);

let state = 0;
/** A whole number below `bound`. */
function below(bound) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * bound);
}
const oneOf = (list) => list[below(list.length)];
crypto.getRandomValues = (array) => {
  for (const index of array.keys()) array[index] = below(2 ** 32);
  return array;
};

const small = (seeds = 1e6) => ({ rows: 4, cols: 6, kinds: 4, seed: String(below(seeds)) });
/** With no limit, with one, between two others, and endless. */
const anyLevel = () => oneOf([1, 2, 25, 1_000_025, 97, 98]);
const recentDate = () => addDays(today(), oneOf([0, 0, 0, -1, -1, -2]));

const LINKS = [
  () => ({}),
  () => ({ daily: recentDate() }),
  () => ({ daily: today() }),
  () => small(40),
  () => ({ puzzle: puzzleOf(relaxedContext(small(40))) }),
  () => ({ pairs: "a - 1\nb - 2\nc - 3\nd - 4\ne - 5", per_round: 3, seed: below(3) }),
  () => {
    const pairs = numbered(4).map(([text, back]) => [
      { text, listen: true },
      { text: back, reading: "cí" },
    ]);
    return { activity: pack({ ...DEFAULTS, pairs, study: true }), seed: below(3) };
  },
  () => {
    const context = relaxedContext(small(3));
    return { challenge: challengeWriter(playAny(new Game(context), 2).write("replay"), context)("Mei") };
  },
];

const STARTS = [
  (tab) => tab.start(relaxedContext(small())),
  (tab) => tab.start(dealContext({ mode: "countdown", slot: "countdown", seconds: 60 }, small())),
  (tab) => tab.start({ mode: "journey", slot: "journey", level: anyLevel() }),
  (tab) => tab.start(dailyContext(recentDate())),
  (tab) => raceComputer(below(3), propsOf(tab)),
  (tab) => bestOffers(oneOf([{ level: anyLevel() }, { date: today() }]), propsOf(tab))[0]?.run(),
  (tab) => tab.resume(oneOf(tab.store.games.names())),
  (tab) => tab.dispatch({ type: "restart" }),
];

/** A file from another device, with many games from a month ago. */
function oldFile() {
  const store = newDevice();
  const games = Array.from({ length: oneOf([3, 50]) }, (_, n) => {
    const session = newSession(relaxedContext(small()));
    store.games.setAside({ ...session, game: playAny(session.game) }, Date.now() - 30 * DAY_MS + n);
    return { marks: new Set([markOf(session.game.snapshot)]) };
  });
  return { text: exportFile({ store }), promised: { games, stars: {}, days: [], ladder: 0 } };
}

class Visit {
  ledger = new Ledger();
  tabs = [];
  files = [oldFile()];
  /** The tab that last did anything. */
  latest;
  matchTiles;

  async open(place, link) {
    this.tabs[place]?.close();
    const tab = await openTab(link);
    tab.subscribers.add((update) => {
      this.ledger.follow(update, tab);
      if (update.cause === "start" || update.cause === "swap") tab.link = undefined;
    });
    this.tabs[place] = Object.assign(tab, { link: Object.keys(link).length > 0 ? link : undefined });
  }

  /** A tab that missed the browser's word of a change acts by the exports, which do not catch up. */
  play(tab, count) {
    if (below(4) > 0) tab.catchUp();
    tab.game.dispatch({ type: "resume" });
    const { exported } = tab.game;
    if (tab.snapshot.state.status !== "playing") return;
    for (const move of (api.solve(exported).moves ?? []).slice(0, count)) take(tab.game, move);
  }

  steps = {
    move: (tab) => this.play(tab, 1 + below(3)),
    win: (tab) => this.play(tab, Infinity),
    help: (tab) => tab.dispatch({ type: oneOf(["undo", "redo", "hint", "shuffle", "pause"]) }),
    limit: (tab) => tab.changeSettings({ limit: oneOf(["on", "off"]) }),
    wait: () => pass(below(5000)),
    start: (tab) => {
      tab.catchUp();
      const left = tab.snapshot;
      oneOf(STARTS)(tab);
      // Even with no room, it can be had back until the page is closed.
      if (left.unfinished)
        assert.ok(this.ledger.listedIn(tab.store).has(markOf(left)), "the last game is gone");
    },
    link: (_, place) => this.open(place, oneOf(LINKS)()),
    reload: async (tab, place) => {
      const isStored =
        tab === this.latest && !tab.session.isUnsaved && !tab.store.games.isBehind(tab.session);
      const { link, snapshot, context } = tab;
      await this.open(place, link ?? {});
      if (!link || !isStored || !snapshot.unfinished) return;
      const again = this.tabs[place];
      assert.deepEqual([markOf(again.snapshot), again.context.isLate], [markOf(snapshot), context.isLate]);
    },
    midnight: () => {
      for (const tab of this.tabs) tab.setHidden(true);
      pass(DAY_MS);
      for (const tab of this.tabs) tab.setHidden(false);
    },
    // Too rare to come about by chance.
    overnight: async (_, place) => {
      await this.open(place, { daily: today() });
      this.latest = this.tabs[place];
      this.play(this.latest, 2);
      this.steps.midnight();
      await this.steps.reload(this.latest, place);
      this.latest = undefined;
    },
    export: () =>
      this.files.push({ text: exportFile({ store: new Store("key") }), promised: this.ledger.copy() }),
    import: (tab) => {
      const { text, promised } = oneOf(this.files);
      const { latest } = importFile(tab, text);
      this.ledger.import(promised);
      this.ledger.check(false);
      if (latest) tab.resume(latest);
    },
    storage: () => {
      this.ledger.hasRoom = !this.ledger.hasRoom || below(3) === 0;
      localStorage.leaveRoom(this.ledger.hasRoom ? Infinity : oneOf([0, 20, 200, 600]));
    },
    twoPlayers: (tab) => {
      if (!this.ledger.hasRoom || tab.context.mode === "pairs") return;
      const page = { store: new Store("key"), context: tab.context };
      const deal = pictureDealer("quick", () => true);
      const match = new Match(deal, storedMatch(page)?.stored);
      const tiles = () => match.seats.map(({ snapshot }) => snapshot.state.remaining);
      assert.deepEqual(tiles(), this.matchTiles ?? [48, 48]);
      match.onMove = (record) => storeMatch(page, record);
      match.tellReferee("resume");
      while (match.state.phase === "counting") match.tellReferee("time_up");
      const seat = below(2);
      const [move] = api.moves(match.games[seat].exported);
      for (const at of move ? [0, 2] : []) match.pick(seat, move.slice(at, at + 2));
      this.matchTiles = tiles();
      match.close();
    },
  };
}

const WEIGHTS = { move: 12, win: 2, help: 2, wait: 2, start: 8, link: 3, reload: 4, midnight: 1, storage: 2 };

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`no move, star or streak is lost: seed ${seed}`, async () => {
    state = Math.imul(seed, 0x9e3779b1);
    mock.timers.setTime(FIRST_DAY);
    const visit = new Visit();
    newDevice();
    const names = Object.keys(visit.steps).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
    const done = [];
    try {
      for (const place of [0, 1]) await visit.open(place, {});
      for (let step = 0, place = 0; step < STEPS; step++) {
        if (below(6) === 0) place = 1 - place;
        const name = oneOf(names);
        done.push(`${name} in tab ${place} (${visit.tabs[place].context.slot})`);
        await visit.steps[name](visit.tabs[place], place);
        if (["move", "win", "help", "start", "link", "reload", "import"].includes(name))
          visit.latest = ["move", "link", "reload"].includes(name) ? visit.tabs[place] : undefined;
        visit.ledger.check(true);
      }
    } catch (cause) {
      throw new Error(`After step ${done.length}:\n${done.slice(-12).join("\n")}`, { cause });
    } finally {
      for (const tab of visit.tabs) tab.close();
    }
  });
}
