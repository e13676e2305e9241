// Finds Chromium. Run as a program, it prints the path or fails.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return [
    ...names.flatMap(onPath),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env["ProgramFiles(x86)"]}\\Microsoft\\Edge\\Application\\msedge.exe`,
    chromium.executablePath(),
  ].find(existsSync);
}

/** For `chromium.launch`. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic"] };

const headlessShell = !process.env.CHROMIUM && onPath("chromium-headless-shell").find(existsSync);

/** The same engine without the browser around it, which needs half the processor time. */
export const lightLaunchOptions = {
  ...launchOptions,
  executablePath: headlessShell || launchOptions.executablePath,
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!existsSync(launchOptions.executablePath ?? "")) process.exit(1);
  console.log(launchOptions.executablePath);
}
