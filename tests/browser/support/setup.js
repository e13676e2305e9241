import { existsSync } from "node:fs";
import { join } from "node:path";
import { DIST, startServer } from "./server.js";

export default async function serveSite() {
  if (!existsSync(join(DIST, "index.html"))) throw new Error("There is no site: run `cargo xtask build`.");
  const server = await startServer();
  process.env.LIANLIANKAN_TEST_URL = server.url;
  return server.close;
}
