export type InternalItem = "hint" | "freeze" | "hammer" | "shuffle";

/** Other keys are ignored. */
export interface InternalMode {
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
}

export type InternalAction =
  | { type: "pick"; cell: Cell }
  | {
      type:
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
        | "open_lab";
    }
  | { type: "use"; item: InternalItem }
  | { type: "seek"; position: number }
  | { type: "set_hidden"; hidden: boolean }
  | { type: "prefer_waiting"; waits: boolean };
