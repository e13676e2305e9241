// The Journey's kind start, its switch and its endless levels, and what a release had stored of it.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { loadRivals } from "../../www/src/game/followers.js";
import { firstWeekday } from "../../www/src/modes/daily/names.js";
import { PAUSE_MS } from "../../www/src/modes/journey/follower.js";
import { bestOffers } from "../../www/src/modes/race/best.js";
import { challengeWriter } from "../../www/src/modes/race/challenge.js";
import { newDevice } from "./device.js";
import { fixture } from "./engine.js";
import { playAny, take } from "./game.js";
import { level, openTab, pass, propsOf, shown, started, stored, win } from "./tab.js";

beforeEach(newDevice);

// It comes first, since no other test may have loaded the scripts for progress yet.
test("release 2.0's level goes on with no limit, and its stars, record and ghost stand", async () => {
  for (const [key, text] of Object.entries(JSON.parse(fixture("releases/storage-2.0.json"))))
    if (/progress|journey|ghost-level/.test(key))
      localStorage.setItem(key.replace("lianliankan", "key"), text);
  const tab = await openTab();
  assert.deepEqual([tab.context.level, tab.snapshot.state.remaining, tab.clock.time_left_ms], [2, 36, null]);
  assert.deepEqual(
    [tab.snapshot.stars.seconds, shown(tab).open_levels],
    [
      [168, 84],
      [1, 2],
    ],
  );
  win(tab);
  const { open_levels, next_level, records } = shown(tab);
  assert.deepEqual([open_levels, next_level], [[1, 2, 1_000_025, 3], 1_000_025]);
  assert.deepEqual(records["journey/1//alone"], { time_ms: 12_000, score: 362 });

  await loadRivals();
  bestOffers({ level: 1 }, propsOf(tab))[0].run();
  pass(13_000);
  const { sides, winner } = tab.followers.rivals.shown.standing;
  assert.deepEqual([sides[1].finish_ms, winner], [12_000, 1]);
});

test("a long pause in the first chapter points out one pair, while the board is seen, for nothing", async () => {
  const tab = await started(level(1));
  const nudges = [];
  tab.subscribers.add(({ effects }) => void nudges.push(...effects.filter(({ type }) => type === "nudged")));
  const countAfter = (ms) => {
    pass(ms);
    return nudges.length;
  };
  assert.deepEqual([PAUSE_MS - 1, 1, PAUSE_MS].map(countAfter), [0, 1, 1]);
  take(tab.game, nudges[0].cells.flat());
  tab.setHidden(true);
  assert.equal(countAfter(2 * PAUSE_MS), 1);
  tab.setHidden(false);
  assert.deepEqual([countAfter(PAUSE_MS), tab.snapshot.matches, tab.snapshot.assisted], [2, 1, false]);
  tab.start(level(9));
  assert.equal(countAfter(2 * PAUSE_MS), 2);
});

test("the switch takes the limit off the level in play and each later one, across a reload", async () => {
  const first = await started(level(25));
  playAny(first.game);
  first.changeSettings({ limit: "off" });
  first.close();
  const tab = await openTab();
  tab.dispatch({ type: "resume" });
  for (const next of [97, 26]) {
    playAny(tab.game);
    pass(3_600_000);
    win(tab);
    tab.start(level(next));
  }
  assert.deepEqual([stored("progress").stars, tab.clock.time_left_ms], [{ 25: 1, 97: 1 }, null]);
  tab.changeSettings({ limit: "on" });
  tab.start(level(27));
  assert.ok(tab.clock.time_left_ms > 0);
});

test("an endless level, and one between two others, travel by name, even when won past their time", async () => {
  await loadRivals();
  for (const number of [1_000_115, 97, 5003]) {
    newDevice();
    const sender = await started(level(number));
    sender.changeSettings({ limit: "off" });
    const { board_hash } = sender.snapshot;
    win(sender, 30_000);
    const challenge = challengeWriter(sender.game.write("replay"), sender.context)("Mei");
    newDevice();
    const friend = await openTab({ challenge });
    assert.deepEqual([friend.context.level, friend.snapshot.board_hash], [number, board_hash]);
    win(friend);
    assert.equal(friend.followers.rivals.shown.standing.winner, 0);
  }
});

test("the week begins where the player's region has it begin", () => {
  const days = [
    ["en", ["en-US"]],
    ["en", ["fr-FR", "en-GB"]],
    ["de", ["en-US"]],
    ["ar", ["ar-EG"]],
  ];
  assert.deepEqual(
    days.map((asked) => firstWeekday(...asked)),
    [0, 1, 1, 6],
  );
});
