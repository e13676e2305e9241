import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { newSession } from "../../www/src/game/sessions.js";
import { inSlot, linkSlot } from "../../www/src/game/store/games.js";
import { Store } from "../../www/src/game/store/store.js";
import { exportFile, importFile } from "../../www/src/game/store/transfer.js";
import { loadEarnings } from "../../www/src/game/wins.js";
import { newDevice } from "./device.js";
import { fixture, load, state } from "./engine.js";
import { playAny } from "./game.js";

await loadEarnings();

beforeEach(newDevice);

function played(context, matches) {
  const session = newSession(context);
  playAny(session.game, matches);
  return session;
}
const relaxed = (matches, slot = "relaxed") =>
  played({ mode: "relaxed", slot, asked: {}, options: { preset: "small", seed: slot } }, matches);
const daily = (date, matches) => played({ mode: "daily", slot: "daily", date }, matches);
const matchesIn = (games, names) => names.map((name) => games.peek(name).game.matches);

test("a write sets aside what another tab has stored, and never what it continues", () => {
  const [here, there] = [new Store("key").games, new Store("key").games];
  const session = relaxed(1);
  here.save(session);
  here.save(session);
  assert.deepEqual(here.namesSetAside(), []);
  there.save({ ...relaxed(15), at: session.at });
  assert.ok(here.isBehind(session));
  here.saveClock(session);
  assert.deepEqual(matchesIn(here, here.names()), [15]);
  here.save(session);
  assert.deepEqual(matchesIn(here, here.namesSetAside()), [15]);
});

test("another game that has the same time is not taken for the one that is continued", () => {
  const { games } = new Store("key");
  const session = relaxed(1);
  games.save(session);
  games.write(inSlot("relaxed"), { ...relaxed(15), at: session.at });
  assert.ok(games.isBehind(session));
  assert.deepEqual(matchesIn(games, [games.save(session)]), [15]);
});

test("a link's moves outlast its slot, and an untouched game is not kept", () => {
  const { games } = new Store("key");
  games.save(relaxed(3, linkSlot("friend")));
  for (let n = 0; n < 31; n++) games.save(relaxed(0, linkSlot(`link ${n}`)));
  assert.equal(games.has(inSlot(linkSlot("friend"))), false);
  assert.deepEqual(matchesIn(games, games.namesSetAside()), [3]);
});

test("an import takes the file's games, opens its latest, and loses none from either side", () => {
  const phone = newDevice();
  for (const session of [
    daily("2026-12-20", 4),
    relaxed(6),
    relaxed(9),
    played({ mode: "journey", slot: "journey", level: 2 }, 5),
  ])
    phone.games.save(session);
  const file = exportFile({ store: phone });

  const laptop = newDevice();
  const { games } = laptop;
  games.save(daily("2026-12-25", 2));
  games.save(relaxed(1));
  assert.deepEqual(importFile({ store: laptop }, file), { latest: inSlot("journey"), setAside: 3 });
  assert.deepEqual(matchesIn(games, ["relaxed", "daily", "journey"].map(inSlot)), [9, 2, 5]);
  assert.deepEqual(matchesIn(games, games.namesSetAside()).sort(), [1, 4, 6]);
});

test("an import drops no game, keeps each one's time, and counts truly", () => {
  const phone = newDevice();
  const times = Array.from({ length: 50 }, (_, n) => 5000 - n);
  for (const at of times) phone.games.setAside(relaxed(1, linkSlot(`old ${at}`)), at);
  phone.games.write(inSlot("journey"), {
    ...played({ mode: "journey", slot: "journey", level: 2 }, 1),
    at: 77,
  });
  const file = exportFile({ store: phone });

  const store = newDevice();
  const { games } = store;
  for (const matches of [2, 3, 4, 5]) games.save(relaxed(matches));
  for (const _ of ["once", "again"]) assert.equal(importFile({ store }, file).setAside, 50);
  const timesOfOld = () =>
    games
      .namesSetAside()
      .filter((name) => games.playedAt(name) <= 5000)
      .map((name) => games.playedAt(name));
  assert.deepEqual(matchesIn(games, games.namesSetAside().slice(0, 3)), [4, 3, 2]);
  assert.deepEqual([timesOfOld(), games.playedAt(inSlot("journey"))], [times, 77]);
  games.save(relaxed(6));
  assert.deepEqual(timesOfOld(), times.slice(0, -1));
});

test("importing a file into the browser that made it sets nothing aside", () => {
  const store = new Store("key");
  store.games.save(relaxed(4));
  assert.equal(importFile({ store }, exportFile({ store })).setAside, 0);
  assert.equal(store.games.names().length, 1);
});

test("every game of the first release's storage opens, and is written back whole", () => {
  const items = JSON.parse(fixture("formats/storage-v1.json"));
  Object.assign(localStorage, items);
  const { games } = new Store("lianliankan");
  assert.equal(games.names().length, 5);
  for (const name of games.names()) {
    const { board, score } = state(load(JSON.parse(items[`lianliankan:${name}`]).save));
    games.save(games.read(name));
    const again = games.peek(name).game.state;
    assert.deepEqual([again.board, again.score], [board, score]);
  }
  assert.deepEqual(games.namesSetAside(), []);
});
