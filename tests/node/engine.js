// The built module, started the way a Node program would.
import { readFileSync } from "node:fs";
import init from "../../dist/lianliankan.js";

export * from "../../dist/lianliankan.js";

const bytes = readFileSync(new URL("../../dist/lianliankan_bg.wasm", import.meta.url));
export const { memory } = await init({ module_or_path: bytes });

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
