// Sounds as sums of fading tones and bursts of noise. It needs no browser, so tests hear what players do.

/**
 * @typedef {object} Layer
 * @property {number} hertz
 * @property {number} gain
 * @property {number} decay The seconds in which it falls to about a third.
 * @property {number} [at] When it starts.
 * @property {number} [attack] The seconds in which it swells.
 * @property {number} [bend] It starts at this multiple of its pitch, and slides there.
 * @property {boolean} [isNoise] A band of noise around `hertz`, in place of a tone.
 */

/** After this many decays a layer is 60 dB down. */
const DECAYS = 7;
const BEND_SECONDS = 0.025;
/** A tone's pitch is worked out once for this many samples. */
const STRETCH = 32;

/**
 * @param {Layer[]} layers
 * @param {number} rate Samples in a second.
 */
export function render(layers, rate) {
  const spans = layers.map(({ at = 0, decay }) =>
    [at, at + DECAYS * decay].map((time) => Math.round(time * rate)),
  );
  const samples = new Float32Array(Math.max(...spans.map(([, end]) => end)));
  layers.forEach((layer, index) => {
    const wave = new Float32Array(spans[index][1] - spans[index][0]);
    if (layer.isNoise) writeNoise(wave, layer.hertz / rate, index + 1);
    else writeTone(wave, layer, rate);
    const [fading, swelling] = [layer.decay, layer.attack ?? 0.0006].map((time) =>
      Math.exp(-1 / (time * rate)),
    );
    for (let n = 0, at = spans[index][0], level = layer.gain, held = 1; n < wave.length; n++) {
      samples[at++] += wave[n] * level * (1 - held);
      level *= fading;
      held *= swelling;
    }
  });
  return samples;
}

/**
 * Turning a point around a circle is several times quicker than a sine for each sample.
 * @param {Float32Array} wave
 * @param {Layer} layer
 * @param {number} rate
 */
function writeTone(wave, { hertz, bend = 1 }, rate) {
  for (let n = 0, x = 1, y = 0; n < wave.length; ) {
    const step = (2 * Math.PI * hertz * (1 + (bend - 1) * Math.exp(-n / rate / BEND_SECONDS))) / rate;
    // A headset's low rate cannot carry the highest overtones.
    if (step >= Math.PI) return;
    const [cos, sin] = [Math.cos(step), Math.sin(step)];
    for (const end = Math.min(n + STRETCH, wave.length); n < end; n++) {
      wave[n] = y;
      y = x * sin + y * cos;
      x = x * cos - wave[n] * sin;
    }
  }
}

/**
 * Noise through a resonator, the same each time.
 * @param {Float32Array} wave
 * @param {number} pitch As a share of the rate.
 * @param {number} seed
 */
function writeNoise(wave, pitch, seed) {
  const angle = 2 * Math.PI * Math.min(pitch, 0.4);
  const radius = Math.exp(-angle / 5);
  const [pull, scale] = [2 * radius * Math.cos(angle), Math.sqrt(1 - radius) * Math.sin(angle)];
  for (let n = 0, state = seed, last = 0, before = 0; n < wave.length; n++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    wave[n] = (scale * state) / 2 ** 31 + pull * last - radius * radius * before;
    before = last;
    last = wave[n];
  }
}
