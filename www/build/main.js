// Run by xtask, from the checkout's root, once it has compiled the modules:
//   node www/build/main.js site FOLDER   writes the site
//   node www/build/main.js packages      writes the unpacked packages to the stage, from dist/
//   node www/build/main.js serve PORT    serves dist/ until its standard input closes
import { context } from "esbuild";
import { STAGE } from "./bundle.js";
import { readFolder, writeFolder } from "./folders.js";
import { npmFiles, scormFiles } from "./packages.js";
import { buildSite } from "./site.js";

/** @type {Record<string, (argument: string) => Promise<void>>} */
const COMMANDS = {
  async site(folder) {
    await writeFolder(folder, await buildSite());
  },
  async packages() {
    const site = await readFolder("dist");
    await writeFolder(`${STAGE}/scorm`, await scormFiles(site));
    await writeFolder(`${STAGE}/npm`, await npmFiles(site));
  },
  async serve(port) {
    await (await context({})).serve({ servedir: "dist", host: "127.0.0.1", port: Number(port) });
    process.stdin.on("end", () => process.exit()).resume();
  },
};

const [command, argument] = process.argv.slice(2);
await COMMANDS[command](argument).catch((error) => {
  // esbuild has already shown its own errors, with their places.
  if (!error.errors) console.error(error);
  process.exit(1);
});
