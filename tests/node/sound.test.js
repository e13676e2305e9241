// It leaves every sound in target/sounds/, to listen to.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { BOARD_SOUNDS } from "../../www/src/ui/sound/board-sounds.js";
import { soundsOf, ticksOf } from "../../www/src/ui/sound/cues.js";
import { Headroom, MUSIC_PEAK, peaksToCome } from "../../www/src/ui/sound/headroom.js";
import { SOUNDS } from "../../www/src/ui/sound/sounds.js";
import { render } from "../../www/src/ui/sound/synth.js";
import { BAR_COUNT, BAR_SECONDS, notesOf } from "../../www/src/ui/sound/tune.js";
import { loudness, mix, peak, RATE, wav } from "./audio.js";

const FOLDER = new URL("../../target/sounds/", import.meta.url);
/** 1 dB under full scale. */
const CEILING = 0.891;
/** What is heard at each tap or each second stays in the background. */
const SLIGHT = ["clack", "putDown", "iceTap", "tick", "lastTick", "undo", "hammer", "shuffle", "crack"];

const ALL = { ...SOUNDS, ...BOARD_SOUNDS };
const made = new Map(
  Object.entries(ALL).map(([name, layers]) => {
    const samples = render(layers, RATE);
    return [name, { samples, peaks: peaksToCome(samples, RATE) }];
  }),
);
// One bar more, for the seam.
const music = mix(
  Array.from({ length: BAR_COUNT + 1 }, (_, bar) =>
    notesOf(bar).map(({ at, layers }) => ({ at: bar * BAR_SECONDS + at, samples: render(layers, RATE) })),
  ).flat(),
);

function keep(t, name, samples) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(new URL(`${name}.wav`, FOLDER), wav(samples));
  t.diagnostic(
    `${name}: ${loudness(samples).toFixed(1)} LUFS, peak ${(20 * Math.log10(peak(samples))).toFixed(1)} dBFS`,
  );
}

/** Each cue is a time and a name. */
function admitted(cues) {
  const headroom = new Headroom();
  return cues.map(([at, name]) => ({
    at,
    name,
    ...made.get(name),
    gain: headroom.admit(made.get(name).peaks, at),
  }));
}

const match = (combo, thawed = []) => ({ type: "matched", combo, thawed });

test("the meter reads the standard's reference tone as -3.01 LUFS", () => {
  const tone = Float32Array.from({ length: RATE }, (_, n) => Math.sin((2 * Math.PI * 997 * n) / RATE));
  assert.ok(Math.abs(loudness(tone) + 3.01) < 0.05);
});

test("each sound is as loud as its sort should be, and starts and ends without a click", (t) => {
  for (const [name, { samples }] of made) keep(t, name, samples);
  for (const [name, { samples }] of made) {
    const [least, most] = SLIGHT.includes(name) ? [-38, -28] : [-29, -20];
    assert.ok(loudness(samples) > least && loudness(samples) < most, name);
    assert.ok(peak(samples) < 0.4, name);
    assert.ok(samples[0] === 0 && peak(samples.slice(-100)) < 0.001, name);
  }
});

test("sounds keep their level at a headset's rate and at a studio's", () => {
  for (const rate of [16_000, 44_100, 96_000])
    for (const [name, { samples }] of made) {
      const ratio = peak(render(ALL[name], rate)) / peak(samples);
      assert.ok(ratio > 0.5 && ratio < 2, `${name} at ${rate}: ${ratio}`);
    }
});

test("the music stays within its share, and under any match", (t) => {
  keep(t, "music", music);
  assert.ok(peak(music) <= MUSIC_PEAK);
  assert.ok(loudness(music) > -36 && loudness(music) < loudness(made.get("pop1").samples) - 3);
});

test("a very quick game over the music loses no sound, and does not clip", (t) => {
  const cues = Array.from({ length: 20 }, (_, n) => {
    const effects = [
      match(n + 1, n % 3 ? [] : [[0, 0]]),
      n % 4 === 3 && { type: "earned" },
      n === 19 && { type: "won" },
    ];
    return [[0.5 * n, "clack"], ...soundsOf(effects.filter(Boolean)).map((name) => [0.5 * n + 0.25, name])];
  }).flat();
  const voices = admitted(cues);
  const heard = mix([...voices, { at: 0, samples: music.slice(0, 13 * RATE) }]);
  keep(t, "quick-game", heard);
  assert.deepEqual(
    voices.filter(({ gain }) => gain < 0.7).map(({ name, gain }) => [name, gain]),
    [],
  );
  assert.ok(peak(heard) < CEILING && loudness(heard) < -16);
});

test("no heap of sounds clips, though it would if all were let through", (t) => {
  const names = [...made.keys()];
  let [state, worst, unguarded] = [1, 0, 0];
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (const gap of [0, 0, 0.002, 0.01, 0.03, 0.1]) {
    const voices = admitted(
      Array.from({ length: 80 }, (_, n) => [n * gap, names[Math.floor(random() * names.length)]]),
    );
    worst = Math.max(worst, peak(mix(voices)) + peak(music));
    unguarded = Math.max(unguarded, peak(mix(voices.map((voice) => ({ ...voice, gain: 1 })))));
  }
  t.diagnostic(`highest peak ${worst.toFixed(2)}, and ${unguarded.toFixed(2)} unguarded`);
  assert.ok(worst < CEILING && unguarded > 1);
});

test("a match rises with its combo, cracks ice, and has a sting at every fifth", () => {
  assert.deepEqual(
    [match(1), match(2, [[0, 0]]), match(5), match(9), match(10), match(40)].map((effect) =>
      soundsOf([effect]),
    ),
    [["pop1"], ["pop2", "crack"], ["pop5", "sting1"], ["pop8"], ["pop8", "sting2"], ["pop8", "sting3"]],
  );
  assert.deepEqual(soundsOf([match(20), { type: "earned" }, { type: "won" }]), ["pop8", "won"]);
});

test("a running clock ticks once in each of its last ten seconds", () => {
  const clock = (time_left_ms, running = true) => ({ time_left_ms, running });
  const heard = [];
  for (let left = 15_000; left > 0; left -= 250) heard.push(...ticksOf(clock(left), clock(left - 250)));
  assert.deepEqual(heard, [...Array(7).fill("tick"), ...Array(3).fill("lastTick")]);
  for (const [before, now] of [
    [clock(5000), clock(7000)],
    [clock(null), clock(null)],
    [clock(9000), clock(4000, false)],
  ])
    assert.deepEqual(ticksOf(before, now), []);
});
