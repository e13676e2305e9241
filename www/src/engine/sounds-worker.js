// The script of the worker that works out sounds. It answers once for each, in order.
import { peaksToCome } from "../ui/sound/headroom.js";
import { render } from "../ui/sound/synth.js";

self.onmessage = (
  /** @type {MessageEvent<{sounds: import("../ui/sound/synth.js").Layer[][], rate: number}>} */ {
    data: { sounds, rate },
  },
) => {
  for (const layers of sounds) {
    const samples = render(layers, rate);
    postMessage({ samples, peaks: peaksToCome(samples, rate) }, { transfer: [samples.buffer] });
  }
};
