// A pupil's way through a list, with no DOM.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { DEFAULTS, pack } from "../../www/src/modes/pairs/activity.js";
import { newDevice } from "./device.js";
import { fixture, hint, new_game, state } from "./engine.js";
import { playWell } from "./game.js";
import { blockedPair, clearRound, finish, numbered, pick, textsOf } from "./pupil.js";
import { openTab, pass, stored } from "./tab.js";

beforeEach(newDevice);

const activity = (settings) => ({ activity: pack({ ...DEFAULTS, ...settings }), seed: "a" });
const known = (tab) => tab.followers.pupil.grade.known;

test("a blocked pair is known, missed pairs come back across a reload, and practice changes nothing", async () => {
  const pairs = numbered(8);
  let tab = await openTab(activity({ pairs }));
  const reload = async () => {
    tab.close();
    tab = await openTab(activity({ pairs }));
  };
  const blocked = blockedPair(tab);
  const [slip, other] = pairs.filter(([front]) => front !== blocked[0]);
  pick(tab, ...blocked, other[0], slip[0], blocked[1]);
  playWell(tab.game, 2);
  for (const type of ["undo", "restart"]) assert.equal(tab.dispatch({ type }), false);
  await reload();
  assert.equal(tab.snapshot.state.remaining, 12);

  clearRound(tab);
  await reload();
  const { round, rounds, remaining } = tab.snapshot.state;
  assert.deepEqual([round, rounds, remaining, textsOf(tab).includes(slip[0])], [2, 2, 8, true]);
  finish(tab);
  for (const where of ["again", "back", "practise"]) tab.followers.pupil.go(where);
  finish(tab);
  assert.equal(known(tab), 7);
  assert.deepEqual(
    tab.events.map(({ detail }) => detail.results.map(({ misses }) => misses)),
    [pairs.map((pair) => Number(pair === slip))],
  );
});

test("the clock waits for the first tap, a hint and running out of time are misses, and hints may be off", async () => {
  const tab = await openTab(activity({ pairs: numbered(4), seconds: 30 }));
  pass(60_000);
  assert.equal(tab.game.clock().time_left_ms, 30_000);
  tab.dispatch({ type: "hint" });
  playWell(tab.game, 3);
  pass(31_000);
  pass(1);
  assert.equal(tab.snapshot.state.status, "lost");
  tab.followers.pupil.go("on");
  finish(tab);
  assert.equal(known(tab), 2);

  const strict = await openTab(activity({ pairs: numbered(4), hints: false }));
  assert.deepEqual([strict.snapshot.can.hint, hint(strict.game.exported)], [false, null]);
});

test("a run that release 2.0 began keeps its rounds, and a new one parts the rows that share a sense", async () => {
  const { pairs, seed, rounds, place } = JSON.parse(fixture("formats/pairs-shared-sense.json"));
  const link = { ...activity({ pairs, per_round: 3 }), seed };
  const roundsOf = (tab) =>
    [1, 2].map(() => {
      const texts = textsOf(tab);
      clearRound(tab);
      return texts;
    });
  const first = await openTab({ ...link, place });
  const name = `game-${first.context.slot}`;
  first.close();
  const item = stored(name);
  for (const added of ["senses", "confused", "roundMs"]) delete item.run[added];
  localStorage.setItem(`key:${name}`, JSON.stringify(item));
  const tab = await openTab(link);
  assert.deepEqual([roundsOf(tab), known(tab)], [rounds, 6]);

  tab.followers.pupil.go("again");
  const fresh = roundsOf(tab);
  assert.ok(fresh.every((texts) => texts.includes("groß") !== texts.includes("riesig")));
  assert.deepEqual(
    state(new_game({ pairs, per_round: 3, seed }))
      .faces.flat()
      .sort(),
    fresh[0],
  );
});

test("a version 1 link goes on from a version 1 stored game", async () => {
  const kept = JSON.parse(fixture("formats/pairs-v1.json"));
  localStorage.setItem(kept.stored[0].replace("lianliankan", "key"), kept.stored[1]);
  const tab = await openTab(kept.link);
  assert.equal(tab.dispatch({ type: "resume" }), true);
  assert.deepEqual([tab.snapshot.state.faces, tab.snapshot.state.round], [kept.faces, 2]);
  finish(tab);
  assert.equal(known(tab), 4);
});
