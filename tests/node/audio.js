// Measuring and writing out mono sound at 48 kHz.

export const RATE = 48_000;

/** The two filters of ITU-R BS.1770's K-weighting, as b0, b1, b2, a1 and a2. */
const WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

function filter(samples, [b0, b1, b2, a1, a2]) {
  let [first, second] = [0, 0];
  return samples.map((x) => {
    const y = b0 * x + first;
    first = b1 * x - a1 * y + second;
    second = b2 * x - a2 * y;
    return y;
  });
}

/** The loudest 400 ms, in LUFS. */
export function loudness(samples) {
  const span = 0.4 * RATE;
  const weighted = WEIGHTING.reduce(filter, samples);
  let [energy, most] = [0, 0];
  for (let n = 0; n < weighted.length; n++) {
    energy += weighted[n] ** 2 - (n < span ? 0 : weighted[n - span] ** 2);
    most = Math.max(most, energy);
  }
  return -0.691 + 10 * Math.log10(most / span);
}

export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** Each voice is `{samples, at, gain}`. */
export function mix(voices) {
  const starts = voices.map(({ at }) => Math.round(at * RATE));
  const mixed = new Float32Array(Math.max(...voices.map(({ samples }, n) => starts[n] + samples.length)));
  voices.forEach(({ samples, gain = 1 }, voice) => {
    for (let n = 0; n < samples.length; n++) mixed[starts[voice] + n] += gain * samples[n];
  });
  return mixed;
}

/** A WAV file of 32-bit floats, which would keep any excess for a listener to find. */
export function wav(samples) {
  const head = Buffer.from("RIFF....WAVEfmt ....................data....");
  const fields = [
    [4, 36 + samples.byteLength],
    [16, 16],
    [20, 3 + (1 << 16)],
    [24, RATE],
    [28, 4 * RATE],
    [32, 4 + (32 << 16)],
    [40, samples.byteLength],
  ];
  for (const [at, value] of fields) head.writeUInt32LE(value, at);
  return Buffer.concat([head, Buffer.from(samples.buffer)]);
}
