// A long note takes more than a frame to work out, so a worker does that before it is first heard.
import script from "#worker/sounds";
import { startWorker } from "../../engine/workers.js";

/**
 * Resolves when the speaker has them all, or when there can be no worker. It then makes each sound as it is needed.
 * @param {import("./speaker.js").Speaker} speaker
 * @param {import("./synth.js").Layer[][]} sounds
 */
export async function prepare(speaker, sounds) {
  /** @type {Worker | undefined} */
  let worker;
  await new Promise((resolve, reject) => {
    let count = 0;
    worker = startWorker(script, reject, ({ samples, peaks }) => {
      speaker.keep(sounds[count++], samples, peaks);
      if (count === sounds.length) resolve(undefined);
    });
    worker.postMessage({ sounds, rate: speaker.audio.sampleRate });
  }).catch(() => {});
  worker?.terminate();
}
