// Plays sounds through Web Audio.
import { Headroom, peaksToCome } from "./headroom.js";
import { render } from "./synth.js";

/** @typedef {import("./synth.js").Layer} Layer */

export class Speaker {
  headroom = new Headroom();
  /** Each is made when it is first heard, unless it was prepared. @type {Map<Layer[], {buffer: AudioBuffer, peaks: Float32Array}>} */
  made = new Map();

  /** @param {AudioContext} audio */
  constructor(audio) {
    this.audio = audio;
  }

  /** @param {Layer[]} layers */
  play(layers) {
    const { buffer, peaks } = this.make(layers);
    const gain = this.headroom.admit(peaks, this.audio.currentTime);
    if (gain > 0) this.start(buffer, this.volume(gain), 0);
  }

  /** @param {Layer[]} layers */
  make(layers) {
    const known = this.made.get(layers);
    if (known) return known;
    const samples = render(layers, this.audio.sampleRate);
    return this.keep(layers, samples, peaksToCome(samples, this.audio.sampleRate));
  }

  /**
   * @param {Layer[]} layers
   * @param {Float32Array<ArrayBuffer>} samples
   * @param {Float32Array} peaks
   */
  keep(layers, samples, peaks) {
    const sound = { buffer: this.audio.createBuffer(1, samples.length, this.audio.sampleRate), peaks };
    sound.buffer.copyToChannel(samples, 0);
    this.made.set(layers, sound);
    return sound;
  }

  /** @param {number} gain */
  volume(gain) {
    const volume = new GainNode(this.audio, { gain });
    volume.connect(this.audio.destination);
    return volume;
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {GainNode} output
   * @param {number} when
   */
  start(buffer, output, when) {
    const source = new AudioBufferSourceNode(this.audio, { buffer });
    source.connect(output);
    source.start(when);
  }
}
