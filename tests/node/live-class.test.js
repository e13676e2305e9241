// What a class's page adds to its rules, and what it has stored.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { base64 } from "@scure/base";
import { WebSocket } from "ws";
import { ClassHost, ClassPupil, loadLive, readClassNotice } from "../../www/src/engine/live.js";
import { animalOf, nicknameText } from "../../www/src/live/class/nicknames.js";
import { PING } from "../../www/src/live/packets.js";
import { hostRoom, joinRoom } from "../../www/src/live/room.js";
import { Seats } from "../../www/src/live/seats.js";
import { loadSet } from "../../www/src/ui/art/sets.js";
import { LANGUAGES } from "../../www/src/ui/words/languages.js";
import { Words } from "../../www/src/ui/words/words.js";
import { isMissing, startBroker } from "../browser/support/broker.js";
import "./game.js";

globalThis.WebSocket = WebSocket;
await loadLive();
const idOf = (number) => number.toString(16).padStart(16, "0");

test("every nickname that the rules give has a picture, and a name of its own in each language", async () => {
  const [host, pupil] = [new ClassHost("puzzle", 0), new ClassPupil(new Uint8Array())];
  pupil.join("", 0);
  for (let number = 0; number < 400; number++) {
    host.hear(idOf(number), pupil.report(), 0);
    host.obey({ remove: host.roster(0).at(-1).nickname }, 0);
  }
  const nicknames = host.roster(0).map(({ nickname }) => nickname);
  assert.equal(nicknames.length, 288);
  const pictures = (await loadSet("animals")).map(({ id }) => id);
  for (const nickname of nicknames) assert.ok(pictures.includes(animalOf(nickname)), animalOf(nickname));
  for (const { id } of LANGUAGES) {
    const words = new Words(id);
    await words.load(["class"]);
    const names = nicknames.map((nickname) => nicknameText(words, nickname));
    assert.equal(new Set(names).size, 288, id);
    assert.doesNotMatch(names.join(), /_/, id);
  }
});

test("the seats and messages of version 1 are read", () => {
  const fixture = JSON.parse(readFileSync(new URL("../fixtures/live/class-1.json", import.meta.url)));
  const bytes = (name) => base64.decode(fixture[name]);
  const work = { score: 33, ms: 5000, missed: [1], untried: [2], is_finished: false };
  assert.deepEqual(ClassHost.restore(bytes("host")).results(), [{ nickname: 7, name: "李明", ...work }]);
  const pupil = new ClassPupil(bytes("pupil"));
  assert.deepEqual(pupil.outcome(), { nickname: 7, name: "李明", ...work });
  assert.deepEqual(pupil.report(), bytes("report"));
  assert.deepEqual(readClassNotice(bytes("notice")).standings, {
    top: [{ nickname: 7, score: 33, ms: null }],
  });
});

test("a large activity comes whole through mosquitto, which is woken for each part", {
  skip: isMissing("mosquitto"),
  timeout: 90_000,
}, async (t) => {
  const { broker, stopBroker } = await startBroker("mosquitto");
  const device = () => ({ broker: async () => ({ url: broker }), seats: new Seats() });
  const host = await hostRoom(device(), "class");
  const activity = randomBytes(400_000);
  host.share(activity);
  const pupil = await joinRoom(device(), host.code);
  t.after(() => Promise.all([host.close(), pupil.close(), stopBroker()]));
  const send = t.mock.method(WebSocket.prototype, "send");
  assert.ok(activity.equals(await new Promise((bundle) => pupil.listen({ bundle }))));
  const pings = send.mock.calls.filter(({ arguments: [packet] }) => packet === PING).length;
  assert.ok(pings >= 6 && pings < 400_000 / 3000, String(pings));
});
