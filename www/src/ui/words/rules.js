/**
 * The rules that differ from the plain game's, each in a few words.
 * @param {{gravity: string, ring: boolean, turns: number | string}} rules
 * @param {import("./words.js").Words} words
 */
export function rulesInBrief({ gravity, ring, turns }, words) {
  const rules = [
    // A board may be drawn turned, so only its arrows can say which way.
    gravity !== "none" && words.say("tilesSlide"),
    !ring && words.say("noRing"),
    turns === "any" ? words.say("anyTurns") : Number(turns) !== 2 && words.say("turnsAre", { count: turns }),
  ];
  return rules.flatMap((rule) => rule || []);
}
