// Sounding a side: its recording, or else its text in the device's voice.
import { partsOf } from "./sides.js";
import { speak, stopSpeaking } from "./speech.js";

/** One thing is heard at a time, on the whole page. @type {HTMLAudioElement | undefined} */
let playing;

/**
 * Whether a side is sounded though nothing is being read aloud.
 * @param {import("./sides.js").Side} side
 */
export const hasSound = (side) => Boolean(partsOf(side).audio || partsOf(side).listen);

/**
 * @param {import("./sides.js").Side} side
 * @param {string} lang
 * @param {(isHeard: boolean) => void} report
 */
export function sound(side, lang, report) {
  const { audio, text } = partsOf(side);
  stopRecording();
  if (!audio?.startsWith("data:")) return speak(text, lang, report);
  stopSpeaking();
  const player = new Audio(audio);
  playing = player;
  player.play().then(
    () => report(true),
    // It also fails when another cuts it short.
    () => playing === player && (text ? speak(text, lang, report) : report(false)),
  );
}

function stopRecording() {
  playing?.pause();
  playing = undefined;
}

export function stopSound() {
  stopRecording();
  stopSpeaking();
}
