// Defined by www/build/site.js, for the files whose names never change.

declare const RELEASE_MARK: string;

/** Every file in `parts/`, and its length in bytes. */
declare const PART_SIZES: Record<string, number>;
