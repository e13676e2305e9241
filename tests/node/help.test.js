// Hints, items, auto-play and a timed game's reload, with no DOM.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { whenLoaded } from "../../www/src/engine/on-demand.js";
import { relaxedContext } from "../../www/src/game/sessions.js";
import { newDevice } from "./device.js";
import * as api from "./engine.js";
import { playAny, playWell, take } from "./game.js";
import { level, openTab, pass, started } from "./tab.js";

beforeEach(newDevice);

test("a timed game comes back paused, its level resumes it, and the relaxed one waits", async () => {
  const first = await started(relaxedContext({ preset: "medium" }));
  playAny(first.game);
  await whenLoaded(() => first.start(level(9)));
  playAny(first.game);
  pass(5000);
  first.close();
  const tab = await openTab();
  assert.deepEqual([tab.snapshot.state.status, tab.snapshot.state.elapsed_ms], ["paused", 5000]);
  tab.resume("game-relaxed");
  assert.equal(tab.snapshot.state.remaining, 118);
  tab.start(level(9));
  assert.equal(tab.snapshot.matches, 1);
});

test("a combo earns items, which cost no star and survive a reload", async () => {
  const first = await started(level(25));
  playWell(first.game, 4);
  assert.ok(first.dispatch({ type: "hint" }));
  playAny(first.game, 8);
  first.close();
  const tab = await openTab();
  tab.dispatch({ type: "resume" });
  assert.ok(tab.dispatch({ type: "use", item: "hammer" }));
  const { board, remaining } = tab.snapshot.state;
  const moves = api.moves(tab.game.exported).map(String);
  const tiles = board.flatMap((row, r) => row.flatMap((kind, c) => (kind ? [[r, c, kind]] : [])));
  const pairs = tiles.flatMap(([r, c, kind], n) =>
    tiles.slice(n + 1).flatMap((other) => (other[2] === kind ? [[r, c, other[0], other[1]]] : [])),
  );
  take(
    tab.game,
    pairs.find((pair) => !moves.includes(String(pair))),
  );
  assert.deepEqual([tab.snapshot.state.remaining, tab.snapshot.stars.in_reach], [remaining - 2, 3]);
});

test("a combo that lapses takes its goal out of reach, with no action to tell of it", async () => {
  const tab = await started(level(81));
  let made = 0;
  playWell(tab.game, 21, () => pass(++made % 3 === 0 ? 3001 : 0));
  assert.deepEqual([tab.snapshot.prospect, tab.snapshot.can.rewind], ["open", false]);
  pass(3010);
  assert.deepEqual([tab.snapshot.prospect, tab.snapshot.can.rewind], ["missed", true]);
});

test("a lost level's moves are kept, though it is no game to go on with", async () => {
  const tab = await started(level(9));
  playAny(tab.game);
  pass(600_000);
  tab.start(level(9));
  const [kept] = tab.store.games.namesSetAside().map((name) => tab.store.games.peek(name).game);
  assert.deepEqual([kept.position, kept.resumable, kept.can.continue], [1, false, true]);
});

test("auto-play keeps to its speed, and makes no move once it is stopped", async () => {
  const tab = await started(relaxedContext({ rows: 4, cols: 8, kinds: 8, seed: "auto" }));
  const leftAfter = (...waits) => {
    for (const ms of waits) pass(ms);
    return tab.snapshot.state.remaining;
  };
  tab.hints.setAutoplay(true);
  assert.deepEqual([leftAfter(140), leftAfter(599), leftAfter(1)], [30, 30, 28]);
  tab.hints.setAutoplay(false);
  assert.equal(leftAfter(5000), 28);
  tab.changeSettings({ speed: "fast" });
  tab.hints.setAutoplay(true);
  assert.equal(leftAfter(140, 140, 140), 22);
});
