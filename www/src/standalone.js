// What the stand-alone page adds to the element: the URL, storage, and messages to a parent frame.
import { EVENTS, TAG } from "./element.js";
import { parametersOf, trimSave } from "./links.js";
import { SHARED_ATTRIBUTES } from "./options.js";
import { wakeAudio } from "./ui/sound.js";

export function startStandalone() {
  const element = /** @type {import("./element.js").GameElement} */ (document.querySelector(TAG));
  const isFramed = window.parent !== window;

  const followAddress = () => {
    const parameters = parametersOf(location);
    for (const name of SHARED_ATTRIBUTES) {
      const value = parameters.get(name);
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    const mode = parameters.has("replay") ? "replay" : "puzzle";
    const save = parameters.get(mode);
    element._follow(save === null ? undefined : { mode, save: trimSave(save) });
  };
  element._page = {
    onLanguage(tag, title) {
      document.documentElement.lang = tag;
      document.title = title;
    },
    // Otherwise a reload would go back to the link's game.
    onLeaveLink() {
      const language = parametersOf(location).get("lang");
      if (isFramed || !(location.search || location.hash)) return;
      history.replaceState(
        null,
        "",
        location.pathname + (language ? `?lang=${encodeURIComponent(language)}` : ""),
      );
    },
  };
  element.setAttribute("storage-key", "lianliankan");
  followAddress();
  addEventListener("hashchange", followAddress);

  if (isFramed) talkToParent(element);
  else wakeAudio();
  element.ready.then(
    () => isFramed || element.focus({ preventScroll: true }),
    () => {},
  );
}

/** @param {import("./element.js").GameElement} element */
function talkToParent(element) {
  for (const type of Object.values(EVENTS)) {
    element.addEventListener(type, (event) => {
      parent.postMessage({ type, .../** @type {CustomEvent} */ (event).detail }, "*");
    });
  }

  // The height depends only on the width, so that the parent's answer cannot start a loop.
  let asked = 0;
  const askForHeight = () => {
    const state = element.state;
    if (!state) return;
    const CONTROLS = 190;
    const tile = Math.min(Math.max(innerWidth / (state.cols + 0.5), 32), 48);
    const height = Math.round(Math.min(Math.max(CONTROLS + (state.rows + 0.5) * tile * 1.1, 540), 900));
    if (height !== asked) parent.postMessage({ subject: "lti.frameResize", height }, "*");
    asked = height;
  };
  element.ready.then(askForHeight, () => {});
  addEventListener("resize", askForHeight);
}
