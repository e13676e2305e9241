// lianliankan-live.cjs: the site and a broker in one script, which needs only Node.
import { unzipSync } from "fflate";
import { serve } from "./serve.js";

// @ts-expect-error The build puts the site's zip here, in base64.
const files = new Map(Object.entries(unzipSync(Buffer.from(SITE_ZIP, "base64"))));

serve(async (name) => files.get(name), process.argv.slice(2)).catch((error) => {
  console.error(`error: ${error.message}\nUsage: node lianliankan-live.cjs [--lan] [--port N]`);
  process.exit(1);
});
