// Keeps sounds that overlap from adding up to more than a loudspeaker can play.

/** The most that the music reaches, and that all other sounds may reach together. The rest is a margin. */
export const MUSIC_PEAK = 0.12;
const SOUNDS_PEAK = 0.77;

const STEP_SECONDS = 0.02;
/** The same sound twice within this is only louder. */
const ECHO_SECONDS = 0.04;
/** A sound with less room than this is left out. */
const LEAST_GAIN = 0.3;

/**
 * For each step of a sound, the highest peak that is still to come.
 * @param {Float32Array} samples
 * @param {number} rate
 */
export function peaksToCome(samples, rate) {
  const peaks = new Float32Array(Math.ceil(samples.length / rate / STEP_SECONDS));
  for (let n = samples.length - 1, peak = 0; n >= 0; n--) {
    peak = Math.max(peak, Math.abs(samples[n]));
    peaks[Math.floor(n / rate / STEP_SECONDS)] = peak;
  }
  return peaks;
}

export class Headroom {
  /** @type {{peaks: Float32Array, start: number, gain: number}[]} */
  sounding = [];

  /**
   * Makes room for a sound that starts now, and gives the gain to play it at, which may be 0.
   * @param {Float32Array} peaks From `peaksToCome`.
   * @param {number} now In seconds.
   */
  admit(peaks, now) {
    /** @param {Headroom["sounding"][number]} sound */
    const levelOf = ({ peaks, start, gain }) => gain * (peaks[Math.floor((now - start) / STEP_SECONDS)] ?? 0);
    this.sounding = this.sounding.filter(levelOf);
    const room = this.sounding.reduce((left, sound) => left - levelOf(sound), SOUNDS_PEAK);
    const gain = Math.min(1, room / peaks[0]);
    const isEcho = this.sounding.some((sound) => sound.peaks === peaks && now - sound.start < ECHO_SECONDS);
    if (isEcho || gain < LEAST_GAIN) return 0;
    this.sounding.push({ peaks, start: now, gain });
    return gain;
  }
}
