// Run by xtask, from the checkout's root, once it has compiled the modules:
//   node www/build/main.js site FOLDER       writes the site
//   node www/build/main.js packages FOLDER   packages dist/, and leaves the npm package's files in the stage
//   node www/build/main.js serve OPTIONS     serves dist/ and a broker until its standard input closes
import { readFile } from "node:fs/promises";
import { STAGE } from "./bundle.js";
import { readFolder, writeFolder } from "./folders.js";
import { downloads, npmFiles } from "./packages.js";
import { buildSite } from "./site.js";

/** @type {Record<string, (...args: string[]) => Promise<void>>} */
const COMMANDS = {
  async site(folder) {
    await writeFolder(folder, await buildSite());
  },
  async packages(folder) {
    const site = await readFolder("dist");
    await writeFolder(folder, await downloads(site));
    await writeFolder(`${STAGE}/npm`, await npmFiles(site));
  },
  async serve(...args) {
    const { serve } = await import("../server/serve.js");
    await serve((name) => readFile(`dist/${name}`).catch(() => undefined), args);
    process.stdin.on("end", () => process.exit()).resume();
  },
};

const [command, ...args] = process.argv.slice(2);
await COMMANDS[command](...args).catch((error) => {
  // The bundler's own message shows each fault in its place.
  console.error(error.errors ? error.message : error);
  process.exit(1);
});
