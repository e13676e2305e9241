// All of sound that the first load holds: it starts the audio at a tap, and fetches the rest.
import { once } from "../../engine/on-demand.js";

const loadFeedback = once(() => import("./feedback.js"));

/** A page's first audio context can take 100 ms to make. Call this while there is nothing else to do. */
export function wakeAudio() {
  if (window.AudioContext) new AudioContext().close().catch(() => {});
}

/**
 * Browsers allow audio only from a gesture, and iOS only when the finger lifts, so that cannot wait for a download.
 * @param {import("./app.jsx").App} app
 */
export function listenForFirstTap(app) {
  /** @param {Event} event */
  const wake = ({ type }) => {
    if (type !== "pointerdown" && app.host.store.settings.sound === "on" && window.AudioContext) {
      app.audio ??= new AudioContext();
      app.audio.resume().catch(() => {});
    }
    loadFeedback().then(
      ({ Feedback }) => {
        app.feedback ??= new Feedback(app);
        app.feedback.followMusic();
      },
      () => {},
    );
  };
  for (const type of ["pointerdown", "pointerup", "keyup", "click"])
    app.listeners.add(app.host.root, type, wake, { capture: true });
}
