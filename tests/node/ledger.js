// What a player has been promised, kept apart from the store, and the check that storage holds all of it.
import assert from "node:assert/strict";
import { addDays, today } from "../../www/src/game/dates.js";
import { shownProgress } from "../../www/src/game/store/earnings.js";
import { Store } from "../../www/src/game/store/store.js";

const MOST_SET_ASIDE = 50;

/** Tells a game, and how far it has got, from any other. */
export const markOf = ({ board_hash, position, log_length, state }) =>
  [board_hash, position, log_length, state.board].join(" ");

export class Ledger {
  /** With no room, a move may or may not reach storage, but the game must be there as it was or as it is. */
  hasRoom = true;
  /** For each unfinished game, the `marks` that it may be found with. */
  games = [];
  stars = {};
  days = new Set();
  ladder = 0;
  marksByText = new Map();

  /** Subscribes to a tab. */
  follow({ cause, effects, before, snapshot }, { context }) {
    if (cause !== "action" || snapshot.watched) return;
    const [from, to] = [markOf(before), markOf(snapshot)];
    // A restart leaves the old game's promise standing.
    if (snapshot.log_length > 0 && (from !== to || before.unfinished !== snapshot.unfinished)) {
      const same = this.games.filter(({ marks }) => marks.has(from));
      if (this.hasRoom || !snapshot.unfinished)
        this.games = this.games.filter((game) => !same.includes(game));
      else for (const { marks } of same) marks.add(to);
      if (this.hasRoom && snapshot.unfinished) this.games.push({ marks: new Set([to]) });
    }
    if (!this.hasRoom || !effects.some(({ type }) => type === "won")) return;
    const { level, stars, day } = snapshot.result;
    this.earn({
      stars: level ? { [level]: stars } : {},
      days: day && !context.isLate ? [day] : [],
      ladder: context.hasClimbed ? context.rivals[0].rung + 1 : 0,
    });
  }

  earn({ stars, days, ladder }) {
    for (const [level, count] of Object.entries(stars))
      this.stars[level] = Math.max(this.stars[level] ?? 0, count);
    for (const day of days) this.days.add(day);
    this.ladder = Math.max(this.ladder, ladder);
  }

  /** What an export file of the present storage must bring. */
  copy() {
    return structuredClone({ games: this.games, stars: this.stars, days: this.days, ladder: this.ladder });
  }

  import(copy) {
    if (!this.hasRoom) return;
    this.games.push(...structuredClone(copy.games));
    this.earn(copy);
  }

  /** The unfinished games that a store lists: when each was last played, by its mark. */
  listedIn({ games, items }) {
    const found = games.names().flatMap((name) => {
      const text = items.getText(name);
      if (!this.marksByText.has(text)) {
        const { game } = games.peek(name);
        this.marksByText.set(text, game.unfinished && markOf(game));
      }
      return [[this.marksByText.get(text), games.playedAt(name)]];
    });
    return new Map(found.reverse());
  }

  /** Looks at storage as a new visit would. Only a game that 50 later ones have pushed out may go, if `mayDrop`. */
  check(mayDrop) {
    const store = new Store("key");
    const listed = this.listedIn(store);
    const aside = store.games.namesSetAside().map((name) => store.games.playedAt(name));
    this.games = this.games.filter((game) => {
      const mark = [...game.marks].find((mark) => listed.has(mark));
      if (mark) game.at = listed.get(mark);
      const isPushedOut = mayDrop && aside.filter((at) => at >= game.at).length >= MOST_SET_ASIDE;
      assert.ok(mark || isPushedOut, `a game is lost: ${[...game.marks][0]}`);
      return mark;
    });

    const progress = shownProgress(store);
    for (const [level, stars] of Object.entries(this.stars))
      assert.ok(progress.stars[level] >= stars, `the stars of level ${level} are lost`);
    for (const day of this.days) assert.ok(progress.days.includes(day), `${day} is lost`);
    assert.ok(progress.ladder >= this.ladder, "a rung is lost");
    // Whatever has once reached storage must stay.
    this.earn(progress);
    let streak = Number(this.days.has(today()));
    for (let day = addDays(today(), -1); this.days.has(day); day = addDays(day, -1)) streak++;
    assert.equal(progress.streak, streak);
    assert.deepEqual(store.items.troubles, []);
  }
}
