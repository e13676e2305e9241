// What the stand-alone page adds to the element: the address, storage, and messages to a parent frame.

import { SHARED_ATTRIBUTES } from "../../engine/option-names.js";
import { wakeAudio } from "../app/sound.js";
import { parametersOf } from "../links.js";
import { Address } from "./address.js";
import { TAG } from "./element.js";
import { ALL_EVENTS } from "./events.js";

/** @param {URLSearchParams} [own] What a published file opens on. */
export function startStandalone(own) {
  const element = /** @type {import("./element.js").GameElement} */ (document.querySelector(TAG));
  const isFramed = window.parent !== window;
  const followAddress = () => {
    const asked = parametersOf(location);
    const parameters = own
      ? new URLSearchParams([...own, ...[...asked].filter(([name]) => name === "lang")])
      : asked;
    for (const name of SHARED_ATTRIBUTES) {
      const value = parameters.get(name);
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    element._follow(parameters);
  };
  const { observers } = element._page;
  element._page.isStandalone = true;
  observers.push(dressDocument);
  element.setAttribute("storage-key", "lianliankan");
  followAddress();

  if (isFramed) {
    // A frame's history is its host's too, so it is left alone.
    addEventListener("hashchange", followAddress);
    talkToParent(element);
    return element;
  }
  let goBack = () => {};
  const address = new Address(followAddress, () => goBack());
  observers.push(({ view, actions, screens }) => {
    goBack = actions.back;
    address.reflect(view.context, screens);
  });
  wakeAudio();
  // Safari erases the storage of a site that is not visited; other browsers do only when space runs short.
  element.addEventListener("lianliankan-won", () => navigator.storage?.persist?.().catch(() => {}), {
    once: true,
  });
  element.ready.then(
    () => element.shadowRoot?.activeElement || element.focus({ preventScroll: true }),
    () => {},
  );
  return element;
}

/** @type {import("./element.js").Observer} */
function dressDocument({ view: { words, look, assignment } }) {
  const html = document.documentElement;
  const theme = look.dark ? "dark" : "light";
  if (html.dataset.theme !== theme) html.dataset.theme = theme;
  if (html.lang !== words.tag) html.lang = words.tag;
  const title = assignment || words.say("title");
  if (document.title !== title) document.title = title;
}

/** @param {import("./element.js").GameElement} element */
function talkToParent(element) {
  for (const type of ALL_EVENTS) {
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
    // Rounds of pairs differ in their rows, and their tiles stretch to fit.
    const wanted = state.faces ? 680 : CONTROLS + (state.rows + 0.5) * tile * 1.1;
    const height = Math.round(Math.min(Math.max(wanted, 540), 900));
    if (height !== asked) parent.postMessage({ subject: "lti.frameResize", height }, "*");
    asked = height;
  };
  element.ready.then(askForHeight, () => {});
  addEventListener("resize", askForHeight);
}
