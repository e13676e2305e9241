// A match between two players on one screen. Each has a game of their own on the same deal, and the module is the referee.
import { changesPosition } from "../../../engine/effects.js";
import { Game } from "../../../engine/game.js";
import { Duel, Race } from "../../../engine/races.js";

/**
 * What is shown of one player.
 * @typedef {object} Seat
 * @property {import("../../../engine/game.js").Drawable} board
 * @property {import("../../../engine/engine.js").Snapshot} snapshot
 * @property {import("../../../engine/races.js").Side} side
 * @property {import("../../../engine/engine.js").Cell} [cursor] There is none until its player uses the keyboard.
 */

/**
 * A match as it is stored.
 * @typedef {object} MatchRecord
 * @property {(number | null)[]} winners Of each round so far.
 * @property {"puzzle" | "pairs"} mode
 * @property {string[]} saves Each player's game in the latest round.
 * @property {number[][]} plan
 */

export class Match {
  referee = new Duel();
  race = new Race();
  state = this.referee.state();
  /** @type {Game[]} */
  games = [];
  /** @type {Seat["cursor"][]} */
  cursors = [];
  /** @type {MatchRecord["mode"]} */
  mode = "puzzle";
  /** @type {MatchRecord["plan"]} */
  plan = [];
  timer = 0;
  onChange = () => {};
  /** Told after each move. A match that is won leaves no record. @type {(record: MatchRecord | undefined) => void} */
  onMove = () => {};

  /**
   * @param {import("./deals.js").Dealer} deal
   * @param {MatchRecord} [left] A match to go on with. Throws if it is damaged.
   */
  constructor(deal, left) {
    this.deal = deal;
    if (left) {
      this.seat(left);
      this.referee.free();
      this.referee = Duel.reopened(left.winners, this.race);
      this.followReferee();
    } else this.beginRound();
  }

  /** @returns {Seat[]} */
  get seats() {
    const { sides } = this.race.standing();
    return this.games.map(({ drawable, snapshot }, at) => ({
      board: drawable,
      snapshot,
      side: sides[at],
      cursor: this.cursors[at],
    }));
  }

  beginRound() {
    const { mode, puzzle, plan } = this.deal(this.plan);
    this.seat({ mode, plan, saves: [puzzle, puzzle] });
    this.followReferee();
  }

  /** @param {Omit<MatchRecord, "winners">} round */
  seat({ mode, plan, saves }) {
    Object.assign(this, { mode, plan });
    for (const game of this.games) game.free();
    this.games = [0, 1].map((seat) => {
      this.race.set_side(seat, saves[seat], "live");
      return new Game({ mode, atOnce: true }, saves[seat]);
    });
    this.cursors = this.cursors.map((cursor) => cursor && [0, 0]);
  }

  /** Tiles are face down while it is counting or paused. */
  followReferee() {
    this.state = this.referee.state();
    const { phase, lasts_ms } = this.state;
    for (const game of this.games)
      game.dispatch({ type: phase === "counting" || phase === "paused" ? "pause" : "resume" });
    clearTimeout(this.timer);
    if (lasts_ms) this.timer = setTimeout(() => this.tellReferee("time_up"), lasts_ms);
    this.onChange();
  }

  /** @param {"pause" | "resume" | "time_up"} event */
  tellReferee(event) {
    this.referee[event]();
    this.followReferee();
  }

  /**
   * @param {number} seat
   * @param {import("../../../engine/engine.js").Cell} cell
   */
  pick(seat, cell) {
    if (this.state.phase !== "playing") return;
    const game = this.games[seat];
    if (game.dispatch({ type: "pick", cell }).effects.some(changesPosition)) {
      this.race.set_side(seat, game.write("replay"), "live");
      this.referee.judge(this.race);
      const { winners, winner } = this.referee.state();
      const saves = this.games.map((each) => each.write("game"));
      this.onMove(winner === null ? { winners, mode: this.mode, saves, plan: this.plan } : undefined);
    }
    this.followReferee();
  }

  /** @param {number} seat */
  setReady(seat) {
    if (this.state.phase !== "over") return;
    if (this.referee.set_ready(seat)) this.beginRound();
    else this.followReferee();
  }

  /**
   * The cursor wraps round, so that no cell is far. The first key only shows it.
   * @param {number} seat
   * @param {number[]} step
   */
  moveCursor(seat, [down, across]) {
    const cursor = this.cursors[seat];
    const { rows, cols } = this.games[seat].snapshot.state;
    this.cursors[seat] = cursor
      ? [(cursor[0] + down + rows) % rows, (cursor[1] + across + cols) % cols]
      : [0, 0];
    this.onChange();
  }

  close() {
    clearTimeout(this.timer);
    for (const owned of [...this.games, this.race, this.referee]) owned.free();
  }
}
