/** See `play::pairs::Attempt`. */
export interface Attempt {
  seed: string;
  pass: number;
  round: number;
  earlierRounds: number;
  skipped: number[];
  due: number[];
  known: number[];
  missed: number[];
  cleared: number[];
  misses: number[];
  ms: number;
  stage: "asking" | "practising" | "finished";
  roundMs: number;
  confused: [row: number, takenFor: number][];
  senses: "basic" | "full";
}

/** See `play::pairs::Grade`. */
export interface Grade {
  score: number;
  known: number;
  asked: number[];
  tried: number[];
  missed: number[];
}

/** See `play::pairs::Card`. */
export interface Card {
  id: string;
  step: number;
  seen: string;
}
