// The study step, and the review of what was missed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { exportFile, importFile } from "../../www/src/game/store/transfer.js";
import { DEFAULTS, pack, unpack } from "../../www/src/modes/pairs/activity.js";
import { writePlace } from "../../www/src/modes/pairs/place.js";
import { goToRound, showCard } from "../../www/src/modes/pairs/pupil.js";
import { textOf } from "../../www/src/modes/pairs/sides.js";
import { deckOf } from "../../www/src/modes/pairs/study/deck.js";
import { newDevice } from "./device.js";
import { new_game, state } from "./engine.js";
import { finish, numbered, pick } from "./pupil.js";
import { DAY_MS, openTab, pass, stored } from "./tab.js";

beforeEach(newDevice);

const link = (settings) => ({ activity: pack({ ...DEFAULTS, pairs: numbered(4), ...settings }), seed: "a" });
const due = (tab) =>
  deckOf(tab)
    .due()
    .map(({ pair }) => textOf(pair[0]))
    .sort();

for (const seconds of [0, 30])
  test(`the cards cost no time and no mark, and come only before an attempt, with a limit of ${seconds} s`, async () => {
    const studied = link({ study: true, seconds });
    let tab = await openTab(studied);
    showCard(tab, 2);
    pass(60_000);
    assert.equal(tab.dispatch({ type: "hint" }), false);
    tab = await openTab(studied);
    pass(60_000);
    assert.deepEqual([tab.context.card, tab.game.clock().elapsed_ms], [2, 0]);
    tab.dispatch({ type: "resume" });
    assert.equal((await openTab(studied)).context.card, undefined);
    tab.catchUp();
    pick(tab, "word 0", "词 1");
    const place = writePlace(tab.context.run);
    finish(tab);
    assert.equal(tab.followers.pupil.grade.score, 50);
    goToRound(tab, "again");
    assert.equal(tab.context.card, 0);
    goToRound(tab, "back");
    assert.deepEqual([tab.context.card, tab.context.run.stage], [undefined, "finished"]);
    newDevice();
    assert.equal((await openTab({ ...studied, place })).context.card, undefined);
  });

test("without `study`, and with `pairs`, play opens on the board", async () => {
  await openTab(link({ study: true }));
  for (const given of [link({}), { pairs: JSON.stringify(numbered(5)) }])
    assert.equal((await openTab(given)).context.card, undefined);
});

test("misses from any activity come back the next day, and two tabs share them", async () => {
  const first = await openTab(link({}));
  const turned = numbered(6)
    .slice(1)
    .map(([front, back]) => [front, { text: back, reading: "cí" }]);
  const second = await openTab(link({ pairs: turned }));
  pick(first, "word 0", "词 1");
  pick(second, "word 1", "词 5");
  assert.deepEqual(due(first), []);
  pass(DAY_MS);
  assert.deepEqual(due(first), ["word 0", "word 1", "word 5"]);

  const asked = deckOf(first).due();
  deckOf(first).note(asked, true);
  deckOf(second).note(asked.slice(0, 2), true);
  deckOf(second).note(asked.slice(2), false);
  const waits = [1, 1, 1].map((days) => {
    pass(days * DAY_MS);
    return due(second).length;
  });
  assert.deepEqual(waits, [1, 1, 3]);
});

test("the deck travels in the export file, and joins the other device's", async () => {
  const first = await openTab(link({}));
  pick(first, "word 0", "词 1");
  const file = exportFile(first);
  first.close();
  newDevice();
  const second = await openTab(link({}));
  pick(second, "word 1", "词 2");
  const damaged = JSON.stringify({ ...JSON.parse(file), review: { cards: [{ id: "a" }], entries: {} } });
  assert.throws(() => importFile(second, damaged), { code: "bad_data" });
  for (const _ of [1, 2]) importFile(second, file);
  pass(DAY_MS);
  assert.deepEqual(due(second), ["word 0", "word 1", "word 2"]);
});

test("a damaged deck is kept aside, and play goes on", async () => {
  const damaged = { version: 1, cards: [{ id: "a", step: 0, seen: "" }], entries: { a: { pair: [{}, 3] } } };
  localStorage.setItem("key:review", JSON.stringify(damaged));
  const tab = await openTab(link({}));
  pick(tab, "word 0", "词 1");
  assert.equal(stored("review").cards.length, 2);
  assert.deepEqual(
    Object.values(tab.store.items.kept()).map((text) => JSON.parse(text)),
    [damaged],
  );
});

test("`faces` gives each side's text, a bad part is named, and sides that look or sound alike never meet", () => {
  const deal = (front, other = "b") =>
    state(
      new_game({
        pairs: [
          [front, "1"],
          [other, "2"],
        ],
        seed: "a",
      }),
    );
  const whole = { text: "a", reading: "r", tex: "x^2", audio: "data:,", listen: true };
  assert.deepEqual(deal(whole).faces, deal("a").faces);
  for (const part of [
    { audio: "https://example.org/a.mp3" },
    { tex: "x".repeat(1001) },
    { reading: 5 },
    { listen: "yes" },
  ])
    assert.throws(() => deal({ text: "a", ...part }), {
      code: "bad_option",
      message: new RegExp(Object.keys(part)[0]),
    });
  const rounds = (part) => deal({ text: "他", ...part }, { text: "她", ...part }).rounds;
  assert.deepEqual(
    [{ reading: "tā" }, { reading: "tā", listen: true }, { tex: "x" }, { audio: "data:," }].map(rounds),
    [1, 2, 2, 2],
  );
});

test("a stored activity with sides, a place among its cards and a deck all open whole", async () => {
  const { activity, pairs, storage } = JSON.parse(
    readFileSync(new URL("../fixtures/formats/sides-v1.json", import.meta.url)),
  );
  Object.assign(localStorage, storage);
  assert.deepEqual(unpack(activity), { ...DEFAULTS, pairs, study: true });
  const tab = await openTab({ activity, seed: "b" });
  pass(DAY_MS);
  assert.equal(tab.context.card, 2);
  assert.deepEqual(
    deckOf(tab)
      .due()
      .map(({ pair }) => pair),
    [pairs[0], pairs[2]],
  );
});
