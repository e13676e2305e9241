// The layer that every kind of live room shares, against a real broker on loopback.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { WebSocket } from "ws";
import { loadLive } from "../../www/src/engine/live.js";
import { readBroker } from "../../www/src/live/broker.js";
import { Cipher, newIdentity } from "../../www/src/live/cipher.js";
import { codeOf, readCode, spaced } from "../../www/src/live/code.js";
import { Connection } from "../../www/src/live/connection.js";
import * as packets from "../../www/src/live/packets.js";
import { hostRoom, joinRoom } from "../../www/src/live/room.js";
import { Seats } from "../../www/src/live/seats.js";
import { startBroker } from "../browser/support/broker.js";
import { fixture } from "./engine.js";
import "./game.js";

globalThis.WebSocket ??= WebSocket;
await loadLive();
const running = await startBroker("aedes");
after(() => running.stopBroker());

const bytes = (text) => new TextEncoder().encode(text);
const text = (message) => message && new TextDecoder().decode(message);
const device = () => ({ broker: async () => ({ url: running.broker }), seats: new Seats() });
const EVERY_CHANNEL = ["state", "bundle", "end", "said", "sealed"];

async function until(holds) {
  while (!holds()) await new Promise((resolve) => setTimeout(resolve, 10));
}

/** All that the broker passes on. A message of its own comes after whatever is retained. */
async function overhear(t) {
  const payloads = [];
  const connection = new Connection(
    { url: running.broker },
    { onChange() {}, onPayload: (payload) => payloads.push(Buffer.from(payload)) },
  );
  t.after(() => connection.close());
  await until(() => connection.isOpen);
  connection.send(packets.subscribe(["llk/#"]));
  await until(() => {
    connection.send(packets.publish("llk/mark", bytes("mark"), false));
    return payloads.some((payload) => text(payload) === "mark");
  });
  return () => payloads.filter((payload) => text(payload) !== "mark");
}

function threeCiphers() {
  const identities = [newIdentity(), newIdentity(), newIdentity()];
  return identities.map(({ secretKey }) => new Cipher(codeOf(identities[0].publicKey), secretKey, 0));
}

test("a room outlasts its broker, shows it nothing, and leaves nothing on it", {
  timeout: 90_000,
}, async (t) => {
  const host = await hostRoom(device(), "class");
  const activity = "a list of words ".repeat(10_000);
  const heard = new Map();
  host.listen({ message: (from, message) => heard.set(from, text(message)) });
  host.share(bytes(activity));
  host.publish(bytes("first state"));
  const overheard = await overhear(t);
  const seats = device();
  const first = await joinRoom(seats, host.code);
  t.after(() => [host, first].map((room) => room.close()));
  first.send(bytes("Ada scored 7"));
  await until(() => first.bundle && heard.get(first.me) === "Ada scored 7");
  assert.deepEqual([first.kind, first.status, text(first.bundle)], ["class", "open", activity]);
  assert.ok(overheard().length >= 5);
  for (const secret of ["Ada", "first state", "a list of words", host.code])
    assert.ok(!Buffer.concat(overheard()).includes(secret), secret);

  await running.stopBroker();
  await until(() => first.status === "offline");
  first.close();
  host.publish(bytes("second state"));
  const again = await joinRoom(seats, host.code);
  t.after(() => again.close());
  again.send(bytes("Ada scored 8"));
  await running.startBroker();
  await until(
    () => again.bundle && text(again.state) === "second state" && heard.get(first.me) === "Ada scored 8",
  );

  host.end();
  await until(() => again.status === "ended");
  assert.deepEqual((await overhear(t))(), []);
});

test("a classmate can neither read what is sealed nor speak as the host", () => {
  const [host, pupil, classmate] = threeCiphers();
  const [sealed] = pupil.write("sealed", bytes("my result"), host.publicKey);
  assert.equal(classmate.read(sealed, EVERY_CHANNEL), undefined);
  assert.equal(text(host.read(sealed, EVERY_CHANNEL).message), "my result");
  for (const channel of ["state", "bundle", "end"])
    assert.equal(pupil.read(classmate.write(channel, bytes("false"))[0], EVERY_CHANNEL), undefined);
  classmate.publicKey = host.publicKey;
  assert.equal(pupil.read(classmate.write("state", bytes("false"))[0], EVERY_CHANNEL), undefined);
  assert.equal(text(pupil.read(host.write("state", bytes("true"))[0], EVERY_CHANNEL).message), "true");
});

test("a packet that is changed, cut, repeated, of another room or of another version is dropped", () => {
  const [host, friend] = threeCiphers();
  const [packet] = host.write("state", bytes("state"));
  for (let at = 1; at < packet.length; at++) {
    assert.equal(friend.read(packet.with(at, packet[at] ^ 1), EVERY_CHANNEL), undefined);
    assert.equal(friend.read(packet.subarray(0, at), EVERY_CHANNEL), undefined);
  }
  assert.equal(threeCiphers()[1].read(packet, EVERY_CHANNEL), undefined);
  assert.equal(friend.read(packet.with(0, 2), EVERY_CHANNEL), "other_version");
  assert.equal(text(friend.read(packet, EVERY_CHANNEL).message), "state");
  assert.equal(friend.read(packet, EVERY_CHANNEL), undefined);
  assert.throws(() => host.write("state", new Uint8Array(70_000)), { code: "too_large" });
});

test("the broker's packets are read however they are split, and one that is too long is passed over", () => {
  const sizes = [0, 200, 20_000, 3];
  const stream = Buffer.concat(sizes.map((size) => packets.publish("a/b", new Uint8Array(size), false)));
  for (const step of [1, 7, stream.length]) {
    const reader = new packets.PacketReader(1000);
    const read = [];
    for (let at = 0; at < stream.length; at += step)
      read.push(...reader.read(stream.subarray(at, at + step)));
    assert.deepEqual(
      read.map(({ body }) => packets.payloadOf(body).length),
      [0, 200, 3],
    );
  }
});

test("a code is read as people type it", () => {
  const code = "01ABCDEFGH9Z";
  for (const typed of [
    spaced(code),
    "olab-cdef-gh9z",
    "０１ＡＢ　CDEF，GH9Z",
    `see http://a.test/#live=${code}now`,
  ])
    assert.equal(readCode(typed), code);
  for (const typed of ["", code.slice(1), `${code}1`, "01ABCDEFGH9U"])
    assert.equal(readCode(typed), undefined);
});

test("live.json names a broker by any address, and anything else names none", () => {
  const urlIn = (json) => readBroker(json, "https://school.test/game/live.json")?.url;
  assert.equal(urlIn('{"broker": "/mqtt"}'), "wss://school.test/mqtt");
  assert.equal(urlIn('{"broker": " ws://127.0.0.1:9001 "}'), "ws://127.0.0.1:9001/");
  for (const json of [
    "",
    "<!doctype html>",
    "null",
    "{}",
    '{"broker": ""}',
    '{"broker": "mqtt://school.test"}',
  ])
    assert.equal(urlIn(json), undefined);
});

test("the packets of version 1 are read", () => {
  const { code, hostSecret, state, sealed } = JSON.parse(fixture("formats/live-packets-1.json"));
  const host = new Cipher(code, Buffer.from(hostSecret, "hex"), 0);
  const read = (packet) => text(host.read(Buffer.from(packet, "hex"), EVERY_CHANNEL).message);
  assert.deepEqual([state, sealed].map(read), ["a state", "a result"]);
});
