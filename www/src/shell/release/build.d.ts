// Defined by www/build/site.js, for the files whose names never change.

declare const RELEASE_MARK: string;

/** Every file in `parts/`, and its length in bytes. */
declare const PART_SIZES: Record<string, number>;

/** The part that is the game's own WebAssembly module. */
declare const GAME_MODULE: { name: string; size: number };
