export interface Best {
  time_ms: number;
  score: number;
}

/** See `play::progress::Progress`. */
export interface Progress {
  records: Record<string, Best>;
  stars: Record<string, number>;
  days: string[];
  late_days: string[];
  top: Record<string, (Best & { at: number })[]>;
}

/** See `play::progress::Gains`. */
export interface Gains {
  bests: ("time" | "score")[];
  stars: number;
  prize: string | null;
  /** An earlier release stored none. */
  postcard?: number | null;
  place: number | null;
}

/** See `play::modes::journey::Idea`. */
export type Idea =
  | "collect"
  | "thaw"
  | "combo"
  | "clock"
  | "items"
  | "stones"
  | "ice"
  | "slide"
  | "halves"
  | "two-way"
  | "no-ring"
  | "one-turn"
  | "three-turns"
  | "any-turns";
