/** See `grades::editions::Edition`. */
export interface Edition {
  rows: number[];
  texts: string[][];
}

/** See `grades::table` for this and the rest. */
export interface Try {
  name: string;
  known: number[];
  missed: number[];
  count: number;
  seconds?: number | null;
}

export interface Class {
  rows: number[];
  tries: Try[];
  roster: string;
  same: string[][];
  apart: string[][];
}

export interface Pupil {
  name: string;
  aliases: string[];
  score: number;
  known: number;
  count: number;
  seconds: number | null;
  isFinished: boolean;
  tries: number;
  best: number;
  marks: (boolean | null)[];
}

export interface Table {
  pupils: Pupil[];
  average: number;
  mostMissed: { row: number; missed: number; asked: number }[];
  revision: number[];
  listed: string[];
  missing: string[];
  unlisted: string[];
  offers: string[][];
}
