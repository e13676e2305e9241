// lianliankan-live.cjs: www/server/, with its libraries and the site inside it.
import { build } from "rolldown";
import { bundledCredits } from "./notice.js";

/** @param {Uint8Array} siteZip */
export async function laptopScript(siteZip) {
  const { output } = await build({
    input: "www/server/laptop.js",
    platform: "node",
    // Optional accelerators of `ws`, which does without them.
    external: ["bufferutil", "utf-8-validate"],
    transform: { target: "node20", define: { SITE_ZIP: `"${Buffer.from(siteZip).toString("base64")}"` } },
    tsconfig: false,
    write: false,
    output: { format: "cjs", minify: true, comments: false, codeSplitting: false },
  });
  const [{ code, moduleIds }] = output;
  const credits = (await bundledCredits(moduleIds)).replaceAll("*/", "* /");
  return `#!/usr/bin/env node\n/*! Lianliankan with a broker: node lianliankan-live.cjs --lan\n\n${credits}*/\n${code}`;
}
