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
}

/** See `play::pairs::Grade`. */
export interface Grade {
  score: number;
  known: number;
  asked: number[];
  tried: number[];
  missed: number[];
}
