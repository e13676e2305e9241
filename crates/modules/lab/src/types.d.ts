/** -1 is a stone. With no limit on turns, `turns` is null. */
export type Position = { cells: number[][]; ring: boolean; turns: number | null };
export type Refusal = { code: string; message: string; _values: string[] };
export type FileError = { code: string } & Record<string, string | number>;

export type Finder = "bfs" | "scan" | "dfs" | "zero_one";
export type Mistake =
  "no_ring" | "between_only" | "visit_per_cell" | "mark_not_undone" | "first_step_turn" | "fifo_order";
export type Search = { position: Position; ends: Cell[]; finder: Finder; mistakes: Mistake[] };
export type Outcome = {
  steps: number;
  looked_at: number;
  /** States stored, or routes tried. */
  kept: number;
  path: Cell[] | null;
  right: Cell[] | null;
  is_wrong: boolean;
  was_stopped: boolean;
};
export type Step = {
  type: string;
  cell: Cell;
  direction: "up" | "right" | "down" | "left" | null;
  turns: number;
  blocker: Cell | null;
};
export type Listed = { count: number; shown: Step[] };
export type Frame = {
  step: Step | null;
  waiting: Listed;
  visited: Listed;
  routes: Listed;
  pruned: [string, number][];
};
export type Evidence = { ends: Cell[]; right?: Cell[] | null; given?: Cell[]; cell?: Cell | null };

export type Role = "tile" | "empty" | "stone";
export type Notation = {
  minus_one_is_empty: boolean;
  keeps_doubtful_lines: boolean;
  accepts_any_symbol: boolean;
  legend: [string, Role][];
};
export type Meaning = { text: string; role: Role; kind: number; count: number };
export type Notice = { name: string; line?: number; rows?: number; cols?: number };
export type Imported =
  | { type: "board"; cells: number[][]; notices: Notice[]; is_guess: boolean; legend: Meaning[] }
  | { type: "refused"; error: Refusal; legend: Meaning[] }
  | { type: "judge_input"; layout: "hdu1175" | "poj1101"; boards: number; queries: number }
  | { type: "bad_file"; error: FileError }
  | { type: "cases" | "word_list" };
export type Example = { position: Position; ends: Cell[]; path: Cell[] | null };
export type Query = Example & { board: number; answer: string };

export type Settings = {
  seed: number;
  count: number;
  rows: number;
  cols: number;
  ring: boolean;
  turns: number | null;
  stones: boolean;
  paths: boolean;
};
export type Source = { settings: Settings } | { file: string };
export type Progress = Omit<Settings, "seed"> & { seed: number | null; done: number };
export type Category = "straight" | "corners" | "ring" | "detour" | "kinds" | "blocked";
export type Note = { name: string; answers?: number; cases?: number; sets?: number; files?: number };
export type Summary = {
  mark: number;
  right: number;
  count: number;
  categories: { name: Category; right: number; count: number }[];
  mistake: Mistake | null;
  notes: Note[];
};
export type Line = { line: number; text: string };
export type Wrong = {
  case: number;
  category: Category;
  ends: Cell[];
  fault: string;
  cell: Cell | null;
  given: Line | null;
  points: Cell[];
  expected: string;
};
export type Report = Summary & { wrong: Wrong[]; stray: Line[]; stray_count: number; extra: number };
export type Export =
  | "cases"
  | "answers"
  | "json"
  | "cpp"
  | "c"
  | "java"
  | "python"
  | "handout-en"
  | "handout-zh"
  | "icpc"
  | "icpc-legacy"
  | "plain";
export type Row = { name: string; file: number | null; summary: Summary | null; notes: Note[] };
export type Table = {
  rows: Row[];
  passed_over: string[];
  marked: number;
  /** In tenths of a mark. */
  mean: number;
  full_marks: number;
  mistakes: [Mistake, number][];
  doubts_suite: boolean;
};
