// See `live::class`.
export type ClassTask = { pairs: number } | "puzzle" | "lab";
export type ClassPhase = "gathering" | "playing" | "ended";
export type ClassProjection = "top" | "teams" | "goal";

export type ClassOrder =
  | "start"
  | "end"
  | { lock: boolean }
  | { project: ClassProjection }
  | { rename: [nickname: number, name: string] }
  | { remove: number }
  | { letBack: number };

export interface ClassNotice {
  phase: ClassPhase;
  is_locked: boolean;
  is_full: boolean;
  finished: number;
  /** It has one of the three. */
  standings: {
    top?: { nickname: number; score: number; ms: number | null }[];
    teams?: { pupils: number; score: number; leads: boolean }[];
    goal?: { score: number; goal: number; is_met: boolean };
  };
  entries: { nickname: number; team: number; is_removed: boolean }[];
}

export interface ClassLine {
  nickname: number;
  name: string;
  condition: "joined" | "playing" | "stuck" | "away" | "finished" | "removed";
  score: number;
  ms: number;
}

export interface ClassOutcome {
  nickname: number | null;
  name: string;
  score: number;
  ms: number;
  missed: number[];
  untried: number[];
  is_finished: boolean;
}

export interface ClassSight {
  answers: { rows: ("untried" | "known" | "missed")[] } | { share: { right: number; total: number } };
  left: number;
  clock_ms: number;
  is_helped: boolean;
  is_finished: boolean;
}

export interface ClassDesk {
  phase: ClassPhase;
  admission: "outside" | "locked" | "full" | "inside" | "removed";
  nickname: number | null;
  team: number | null;
  place: number | null;
  is_delivered: boolean;
}
