// Short synthesised notes.

/** A pentatonic scale, in semitones: any run of it sounds right. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const C5_HERTZ = 523.25;

/** Semitones from C5, played one after another. @type {Partial<Record<import("../../engine/engine.js").Effect["type"], number[]>>} */
const TUNES = {
  selected: [-5],
  deselected: [-10],
  different: [-12],
  detour: [-13, -17],
  boxed: [-13, -17],
  hinted: [7, 12],
  shuffled: [0, -3, 2, -5, 4],
  frozen: [19, 17],
  earned: [12, 16, 19, 24],
  hammer: [-7],
  undone: [-3, -8],
  won: [0, 4, 7, 12, 16, 19, 24],
  lost: [-5, -8, -12, -17],
};

/** @param {number} combo */
function matchTune(combo) {
  const step = Math.min(combo - 1, SCALE.length - 3);
  return [SCALE[step], SCALE[step + 2]];
}

/**
 * A pulse that grows with the combo, where the device can give one.
 * @param {import("../../engine/engine.js").Effect} effect
 */
export function vibrate(effect) {
  const pattern =
    effect.type === "matched"
      ? 6 + 3 * Math.min(effect.combo, 8)
      : effect.type === "won" && [30, 60, 30, 60, 90];
  // Before the first tap, browsers refuse and complain.
  if (pattern && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** A page's first audio context can take 100 ms to make. Call this while there is nothing else to do. */
export function wakeAudio() {
  if (typeof AudioContext !== "undefined") new AudioContext().close().catch(() => {});
}

export class Sound {
  /** @type {AudioContext | undefined} */
  audio;

  /** Browsers allow audio only from a gesture, and iOS only when the finger lifts. */
  unlock() {
    if (typeof AudioContext === "undefined") return;
    this.audio ??= new AudioContext();
    if (this.audio.state !== "running") this.audio.resume().catch(() => {});
  }

  /** @param {import("../../engine/engine.js").Effect} effect */
  play(effect) {
    const { audio } = this;
    if (!audio) return;
    const notes = effect.type === "matched" ? matchTune(effect.combo) : (TUNES[effect.type] ?? []);
    const isTick = notes.length === 1;
    for (const [n, semitones] of notes.entries()) {
      const start = audio.currentTime + n * 0.065 + (effect.type === "won" ? 0.25 : 0);
      const end = start + (isTick ? 0.08 : 0.26);
      const voice = audio.createOscillator();
      const volume = audio.createGain();
      voice.type = "triangle";
      voice.frequency.value = C5_HERTZ * 2 ** (semitones / 12);
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(isTick ? 0.08 : 0.13, start + 0.006);
      volume.gain.exponentialRampToValueAtTime(0.001, end);
      voice.connect(volume).connect(audio.destination);
      voice.start(start);
      voice.stop(end);
    }
  }

  close() {
    this.audio?.close().catch(() => {});
  }
}
