// The subscribers that only some games have. Each is downloaded, with its module, when a game first needs it.
import { loadPlanner } from "../engine/game.js";
import { once } from "../engine/on-demand.js";
import { loadEarnings } from "./wins.js";

export const loadPupil = once(async () => {
  const module = import("../engine/pairs.js").then(({ loadPairs }) => loadPairs());
  return (await Promise.all([import("../modes/pairs/pupil.js"), module]))[0];
});

export const loadRivals = once(async () => {
  const module = import("../engine/races.js").then(({ loadRaces }) => loadRaces());
  return (await Promise.all([import("../modes/race/rivals.js"), module]))[0];
});

/**
 * It throws `Pending` until they are here.
 * @param {import("./store/games.js").Context} context
 */
export function followersOf({ mode, level, date, rivals }) {
  // A rival's link may name its board by a level or a date.
  if (rivals && (level || date)) loadPlanner.need();
  // A level's follower comes with the progress, and a win against the computer climbs the ladder.
  if (mode === "journey" || rivals?.some(({ kind }) => kind === "computer")) loadEarnings.need();
  return {
    Pupil: mode === "pairs" ? loadPupil.need().Pupil : undefined,
    Level: mode === "journey" ? loadEarnings.need().LevelFollower : undefined,
    Rivals: rivals && loadRivals.need().Rivals,
  };
}
