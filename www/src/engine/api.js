// The public module, `lianliankan.js`. The page plays without it.
import { loadBytes } from "./bytes.js";
import { once } from "./on-demand.js";

export const loadApi = once(async () => {
  if (FORM === "site") {
    const { api, bytes } = await (await import("../shell/release/check.js")).fetchMatchingApi();
    await api.default({ module_or_path: bytes });
    return api;
  }
  const api = await import("#wasm");
  // Where it is a file of its own, it finds its WebAssembly beside it.
  if (FORM === "element" || FORM === "npm") await api.default();
  else await api.default({ module_or_path: await loadBytes((await import("#module.wasm")).default) });
  return api;
});
