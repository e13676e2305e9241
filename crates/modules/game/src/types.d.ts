export type ItemName = "hint" | "freeze" | "hammer" | "shuffle";

/** Other keys are ignored. */
export interface ModeRules {
  mode: "relaxed" | "puzzle" | "replay" | "journey" | "daily" | "countdown" | "guided" | "race" | "pairs";
  /** From 1. */
  level?: number;
  /** YYYY-MM-DD. */
  date?: string;
  options?: Options;
  /** The time of a countdown, from 10 to 3600. */
  seconds?: number;
  /** Whether a round of pairs allows them. */
  hints?: boolean;
  /** The clock does not wait for the first tap. */
  atOnce?: true;
}

export type Action =
  | { type: "pick"; cell: Cell }
  | {
      type:
        | "tick"
        | "deselect"
        | "hint"
        | "shuffle"
        | "undo"
        | "redo"
        | "rewind"
        | "pause"
        | "resume"
        | "continue"
        | "restart"
        | "autoplay"
        | "guide"
        | "nudge"
        | "lift_limit"
        | "open_lab";
    }
  | { type: "use"; item: ItemName }
  | { type: "seek"; position: number }
  | { type: "set_hidden"; hidden: boolean }
  | { type: "prefer_waiting"; waits: boolean };

/** What a won game competes for: see `play::modes::Win`. */
export interface Win {
  time_ms: number;
  score: number;
  assisted: boolean;
  record: string | null;
  level: number | null;
  stars: number;
  day: string | null;
  ghost: string | null;
}
