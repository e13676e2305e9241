import { useMemo } from "preact/hooks";
import { pandaMood } from "./moods.js";
import { Panda } from "./panda.jsx";

/** The panda, following the game in play. @param {{view: import("../../../shell/app/view.js").View}} props */
export function Watcher({ view: { game, clock } }) {
  const mood = pandaMood(game.state.status, clock);
  const beat = mood === "calm" ? 0 : game.matches;
  return useMemo(() => <Panda mood={mood} beat={beat} />, [mood, beat]);
}
