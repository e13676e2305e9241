// Finds Chromium. Run as a program, it prints the path or fails.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return [
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env["ProgramFiles(x86)"]}\\Microsoft\\Edge\\Application\\msedge.exe`,
    chromium.executablePath(),
  ].find(existsSync);
}

/** For `chromium.launch`. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic"] };

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!existsSync(launchOptions.executablePath ?? "")) process.exit(1);
  console.log(launchOptions.executablePath);
}
