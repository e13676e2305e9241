import type { Game, Options, State } from "./lianliankan.js";

export type LianliankanEvent = CustomEvent<{ state: State; assisted: boolean }>;

/** `<lianliankan-game>`. Its attributes are the options of `new_game`, with `lang`, `lab` and `storage-key`. */
export interface LianliankanElement extends HTMLElement {
  /** Resolves once the board, or the error in its attributes, is shown. Rejects if the module cannot load. */
  readonly ready: Promise<void>;
  /** The present game. An export called on it redraws the board. */
  readonly game: Game | null;
  readonly state: State | null;
  /** The attribute, which may also be set to the list itself. */
  get pairs(): string | null;
  set pairs(list: Options["pairs"] | null);
}

declare global {
  interface HTMLElementTagNameMap {
    "lianliankan-game": LianliankanElement;
  }

  interface GlobalEventHandlersEventMap {
    "lianliankan-match": LianliankanEvent;
    "lianliankan-shuffle": LianliankanEvent;
    "lianliankan-won": LianliankanEvent;
    "lianliankan-lost": LianliankanEvent;
    "lianliankan-finished": CustomEvent<{ results: { front: string; back: string; misses: number }[] }>;
  }
}
