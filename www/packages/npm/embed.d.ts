import "./element.js";

declare global {
  /** The exports, usable once `ready` has resolved. */
  var Lianliankan: Omit<typeof import("./lianliankan.js"), "default" | "initSync" | "Game"> & {
    ready: Promise<void>;
  };
}
