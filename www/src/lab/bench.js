// The position under study, as a game of its own, and the searches recorded on it.
import { InternalSearch, internal_draw_answer, moves, new_game, state, trace } from "#wasm";
import { MISTAKES } from "./memory.js";

/** @typedef {import("#wasm").Cell} Cell */
/** @typedef {import("./memory.js").Finder} Finder */
/** @typedef {import("#wasm").TraceResult & {search: InternalSearch, lookedAt: number}} Recording */

const MOST_UNDOS = 200;

/** @param {(Cell | null)[]} cells */
export const flat = (cells) => Int32Array.from(cells.flatMap((cell) => cell ?? []));

export class Bench {
  /** Both finders on the picked pair, and the right path. @type {Record<Finder, Recording> & {right: Cell[] | null} | undefined} */
  recordings;

  /** @param {import("./lab.js").Lab} lab */
  constructor(lab) {
    this.lab = lab;
    this.memory = lab.memory;
    this.game = new_game({ board: this.memory.board });
    if (this.memory.picked.length === 0) this.memory.picked = this.tellingPair();
  }

  /** The recording of the chosen finder. */
  get recording() {
    return this.recordings?.[this.memory.finder];
  }

  /** The step that is shown. One past the last is the outcome. */
  get step() {
    return Math.min(this.memory.step, this.recording?.steps.length ?? 0);
  }

  show() {
    const { lab } = this;
    /** @param {"onPick" | "onHold"} name */
    const toTab = (name) => (/** @type {Cell} */ cell) => {
      if (this.memory.board[cell[0]]?.[cell[1]] !== undefined) lab.tab[name]?.(cell);
    };
    lab.app.showBoard({
      game: this.game,
      state: state(this.game),
      onPick: toTab("onPick"),
      onHold: toTab("onHold"),
    });
    lab.measure();
    this.record(this.memory.step);
  }

  /**
   * @param {number[][]} board
   * @param {Cell[]} [picked] By default, a pair worth watching.
   */
  load(board, picked) {
    const last = this.game;
    this.game = new_game({ board });
    Object.assign(this.memory, { board, step: Infinity });
    this.memory.picked = picked ?? this.tellingPair();
    this.show();
    last.free();
  }

  /**
   * Changes the user's board, in a way that can be undone.
   * @param {number[][]} board
   */
  edit(board) {
    const { memory } = this;
    memory.earlier = [...memory.earlier, ...(memory.own ? [memory.own.board] : []), memory.board].slice(
      -MOST_UNDOS,
    );
    memory.own = undefined;
    const keepsPair =
      memory.picked.length === 2 &&
      memory.picked.every(([row, col]) => board[row]?.[col] === memory.board[row][col]);
    this.load(board, keepsPair ? memory.picked : undefined);
  }

  undo() {
    if (this.memory.own) return this.giveBack();
    const board = this.memory.earlier.pop();
    if (board) this.load(board);
  }

  /**
   * Shows another position for a while.
   * @param {import("#wasm").InternalCase} position
   */
  borrow({ board, a, b }) {
    this.memory.own ??= { board: this.memory.board, picked: this.memory.picked };
    this.load(board, [a, b]);
  }

  giveBack() {
    const { own } = this.memory;
    this.memory.own = undefined;
    if (own) this.load(own.board, own.picked);
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { picked, board } = this.memory;
    if (!board[cell[0]][cell[1]]) return;
    this.memory.hasPicked = true;
    if (picked.length !== 1) this.choose([cell]);
    else this.choose(String(picked[0]) === String(cell) ? [] : [picked[0], cell]);
  }

  /** @param {Cell[]} picked */
  choose(picked) {
    this.memory.picked = picked;
    this.record();
  }

  /**
   * Of a few legal moves, the one with the most corners.
   * @returns {Cell[]}
   */
  tellingPair(draw = (/** @type {number} */ nth) => nth / 12) {
    const legal = moves(this.game);
    /** @type {Cell[]} */
    let best = [];
    for (let nth = 0; nth < 12 && legal.length > 0 && best.length < 4; nth++) {
      const [r1, c1, r2, c2] = legal[Math.floor(draw(nth) * legal.length)];
      const path = trace(this.game, [r1, c1], [r2, c2], "scan").path ?? [];
      if (path.length > best.length) best = path;
    }
    return best.length > 0 ? [best[0], best[best.length - 1]] : [];
  }

  /** Runs both finders afresh, after the pair, the finder or the mistakes have changed. */
  record(step = Infinity) {
    const { picked, mistakes } = this.memory;
    this.lab.player.stop();
    this.freeRecordings();
    this.memory.step = step;
    if (picked.length === 2) {
      /**
       * @param {Finder} finder
       * @param {number} switches
       */
      const run = (finder, switches) => {
        const search = new InternalSearch(this.game, picked[0], picked[1], finder, switches);
        return { ...search.trace(), search, lookedAt: search.looked_at() };
      };
      const switches = MISTAKES.reduce((bits, name, bit) => bits | (Number(mistakes.has(name)) << bit), 0);
      const sound = run("scan", 0);
      sound.search.free();
      this.recordings = { bfs: run("bfs", switches), scan: run("scan", switches), right: sound.path };
    }
    this.lab.app.showBoard({
      state: { ...state(this.game), selected: picked.length === 1 ? picked[0] : null },
    });
    this.lab.update();
  }

  /**
   * Draws over the board: picked tiles, a right path, a given path, and the cell where that fails.
   * @param {{picked?: Cell[], right?: Cell[], given?: Cell[], cell?: Cell | null}} marks
   */
  mark({ picked = [], right = [], given = [], cell = null }) {
    internal_draw_answer(this.lab.app.surface.stage, flat(picked), flat(right), flat(given), flat([cell]));
  }

  freeRecordings() {
    this.recordings?.bfs.search.free();
    this.recordings?.scan.search.free();
    this.recordings = undefined;
  }

  free() {
    this.freeRecordings();
    this.game.free();
  }
}
