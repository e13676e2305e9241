// lianliankan.js: the public module's bindings, with the mark of their release.
export * from "#wasm";
export { default } from "#wasm";

export const _release = RELEASE_MARK;
