import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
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
