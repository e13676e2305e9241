// The English catalogues, from which tsc knows the keys.
export interface Catalogues {
  album: typeof import("../../../locales/en/album.json");
  class: typeof import("../../../locales/en/class.json");
  common: typeof import("../../../locales/en/common.json");
  countdown: typeof import("../../../locales/en/countdown.json");
  course: typeof import("../../../locales/en/course.json");
  daily: typeof import("../../../locales/en/daily.json");
  duel: typeof import("../../../locales/en/duel.json");
  elsewhere: typeof import("../../../locales/en/elsewhere.json");
  first: typeof import("../../../locales/en/first.json");
  grades: typeof import("../../../locales/en/grades.json");
  friends: typeof import("../../../locales/en/friends.json");
  help: typeof import("../../../locales/en/help.json");
  home: typeof import("../../../locales/en/home.json");
  journey: typeof import("../../../locales/en/journey.json");
  lab: typeof import("../../../locales/en/lab.json");
  live: typeof import("../../../locales/en/live.json");
  library: typeof import("../../../locales/en/library.json");
  maker: typeof import("../../../locales/en/maker.json");
  move: typeof import("../../../locales/en/move.json");
  "new-game": typeof import("../../../locales/en/new-game.json");
  pairs: typeof import("../../../locales/en/pairs.json");
  print: typeof import("../../../locales/en/print.json");
  race: typeof import("../../../locales/en/race.json");
  records: typeof import("../../../locales/en/records.json");
  replay: typeof import("../../../locales/en/replay.json");
  results: typeof import("../../../locales/en/results.json");
  settings: typeof import("../../../locales/en/settings.json");
  share: typeof import("../../../locales/en/share.json");
  sides: typeof import("../../../locales/en/sides.json");
  study: typeof import("../../../locales/en/study.json");
  "take-away": typeof import("../../../locales/en/take-away.json");
  unreadable: typeof import("../../../locales/en/unreadable.json");
}

export type Catalogue = keyof Catalogues;

/** A plural is asked for without its ending. */
type Bare<Key> = Key extends `${infer Stem}_other` ? Stem : Key;

export type Key<Name extends Catalogue> = Name extends Catalogue
  ? Bare<Exclude<keyof Catalogues[Name], "names" | "errors">>
  : never;

export interface Say<Name extends Catalogue> {
  (key: Key<Name>, values?: Record<string, unknown>): string;
  /** For a key that is put together from data. */
  has(key: string): key is Key<Name> & string;
}
