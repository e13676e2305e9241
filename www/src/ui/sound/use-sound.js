import { useContext } from "preact/hooks";
import { RootContext } from "../hooks.js";

/** The event that carries a view's wish to `shell/app/feedback.js`. It never leaves the shadow root. */
export const SOUND_EVENT = "sound";

/**
 * Gives a function that plays a sound by its name, or the sounds of some effects, unless the player has sound off.
 * The game in play is heard without it.
 * @returns {(detail: string | import("../../engine/engine.js").Effect[]) => void}
 */
export function useSound() {
  const root = useContext(RootContext);
  return (detail) => void root?.dispatchEvent(new CustomEvent(SOUND_EVENT, { detail }));
}
