/** `[row, col]`, zero-based. The ring around the board is at `-1`, `rows` and `cols`. */
export type Cell = [number, number];
/** `[row, col, row, col]`, the earlier cell in reading order first. */
export type Move = [number, number, number, number];
export type Status = "playing" | "paused" | "stuck" | "won" | "lost";
/** The most turns in a path. */
export type Turns = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "any";
/** A text of at most 200 characters, or one with more to it. */
export type Side =
  | string
  | {
      /** What `faces` gives, and what reports call the side. */
      text: string;
      /** A picture's `data:` URL, shown in place of `text`. */
      image?: string;
      /** A second, smaller line, such as pinyin. */
      reading?: string;
      /** A formula in TeX of at most 1,000 characters, shown in place of `text`. */
      tex?: string;
      /** A `data:` URL, played when the tile is picked. */
      audio?: string;
      /** The tile is heard and not read. */
      listen?: boolean;
    };
export type Preset = "small" | "medium" | "large" | "shisen" | "expert";
export type Gravity =
  | "none"
  | "down"
  | "up"
  | "left"
  | "right"
  | "split-vertical"
  | "split-horizontal"
  | "center-vertical"
  | "center-horizontal"
  | "shear-vertical"
  | "shear-horizontal"
  | "outward"
  | "inward";

/** Give `preset`; or `rows`, `cols` and `kinds`; or `shape` and `kinds`; or `board` and `empty`. */
export interface Options {
  preset?: Preset;
  rows?: number;
  cols?: number;
  kinds?: number;
  /** Rows of 0 and 1. Tiles are dealt on the ones. */
  shape?: number[][];
  /** Rows of numbers, or board text, taken as it stands. */
  board?: number[][] | string;
  /** The symbol of an empty cell in `board`. With -1, every number goes up by one. */
  empty?: number | string;
  /** The symbol of a stone in `board`. The default is `*`, and `#` inside a row. */
  stone?: number | string;
  gravity?: Gravity;
  /** The same options and seed give the same deal, on every platform and in every release. */
  seed?: string;
  on_stuck?: "shuffle" | "wait";
  /** Cells, or how many for the seed to place. In a deal a stone takes a tile's place. */
  stones?: Cell[] | number;
  /** Cells that hold a tile, or how many for the seed to place. */
  ice?: Cell[] | number;
  /** With false, paths stay on the board. */
  ring?: boolean;
  turns?: Turns;
  /** 2 to 1,000 of `[front, back]`, or a list as text. They decide the board's size. */
  pairs?: [Side, Side][] | string;
  /** The most pairs on a board: 2 to 20. The default is 8. */
  per_round?: number;
  /** Which board to deal, from 1. Above 1 it needs a `seed`. */
  round?: number;
}

/** One step of a finder. Its fields may change in any release. */
export interface TraceStep {
  type: string;
  /** The cell of a BFS state, or the first corner of a scan's route. */
  cell: Cell;
  direction: "up" | "right" | "down" | "left" | null;
  turns: number;
  /** What is in the way of a scan's route. */
  blocker: Cell | null;
}

export interface TraceResult {
  steps: TraceStep[];
  path: Cell[] | null;
}

/** What bad input throws. The `code` is stable, and the message names the cause. */
export interface GameError extends Error {
  code: string;
}
