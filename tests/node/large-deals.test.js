import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { PATIENCE_MS, Pending } from "../../www/src/engine/on-demand.js";
import { newSession, relaxedContext } from "../../www/src/game/sessions.js";
import "./game.js";
import { fixture, new_game, shuffle, state } from "./engine.js";

function hashOf(game) {
  const { board, stones, ice } = state(game);
  return createHash("sha256")
    .update(JSON.stringify([board, stones, ice]))
    .digest("hex")
    .slice(0, 12);
}

test("the largest boards are dealt and shuffled as release 2.0 did", () => {
  for (const { options, dealt, shuffled } of JSON.parse(fixture("large-deals.json"))) {
    const game = new_game(options);
    assert.equal(hashOf(game), dealt);
    shuffle(game);
    assert.equal(hashOf(game), shuffled);
  }
});

test("a long deal that nobody takes is forgotten", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const deal = () => newSession(relaxedContext({ rows: 26, cols: 26, kinds: 42, seed: "a" }));
  const begin = () => {
    let loading;
    assert.throws(deal, (error) => {
      ({ loading } = error);
      return error instanceof Pending;
    });
    return loading;
  };
  await begin();
  t.mock.timers.tick(PATIENCE_MS);
  await begin();
  assert.equal(deal().game.snapshot.state.remaining, 676);
});
