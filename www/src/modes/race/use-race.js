// The race that the game in play is part of.
import { useLayoutEffect, useState } from "preact/hooks";
import { clockOf } from "../../engine/engine.js";
import { endingOf, Run, standingOf } from "../../engine/races.js";
import { useOwned } from "./hooks.js";

/**
 * The player's run and the rival's.
 * @param {import("../../shell/app/view.js").ScreenProps} props
 * @returns {[InstanceType<typeof Run>, InstanceType<typeof Run>]}
 */
export function useRuns({ view, actions, game }) {
  const { position, assisted, state } = view.game;
  const save = view.context.rival?.save ?? "";
  return [
    useOwned(() => new Run(actions.write("replay"), false), [game, position, assisted, state.status]),
    useOwned(() => new Run(save, true), [save]),
  ];
}

/**
 * The standing by the player's own clock, so whatever stops that stops the rival too. `ending` is how it
 * will stand once the rival has done all that they do.
 * @param {import("../../shell/app/view.js").ScreenProps} props
 */
export function useStanding(props) {
  const { clock } = props.view;
  const [woken, setWoken] = useState({ since: clock, clock });
  const now = woken.since === clock ? woken.clock : clock;
  const runs = useRuns(props);
  const standing = standingOf(...runs, now.elapsed_ms);
  const { next_ms } = standing.sides[1];
  useLayoutEffect(() => {
    if (!now.running || next_ms === null) return undefined;
    // The view's clock is read every second, so a longer wait is never needed.
    const wait = Math.min(next_ms - now.elapsed_ms + now.freeze_left_ms, 2000);
    const timer = setTimeout(() => setWoken({ since: clock, clock: clockOf(props.game) }), wait);
    return () => clearTimeout(timer);
  }, [now, next_ms]);
  return { ...standing, ending: endingOf(...runs) };
}
