// Just enough of the WebDriver protocol, which is all that the three engines' drivers have in common.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions } from "../browser/support/chromium.js";

const asRoot = process.getuid?.() === 0;

export const ENGINES = {
  Chromium: {
    driver: ["chromedriver"],
    capabilities: {
      "goog:chromeOptions": {
        binary: launchOptions.executablePath,
        args: [
          "--headless",
          "--disable-component-update",
          ...launchOptions.args,
          ...(asRoot ? ["--no-sandbox"] : []),
        ],
      },
    },
  },
  Firefox: {
    driver: ["geckodriver"],
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        // With no voices installed, the first spoken word brings up a bar that moves the board under a click.
        prefs: { "media.webspeech.synth.dont_notify_on_error": true },
      },
    },
  },
  WebKit:
    process.platform === "darwin"
      ? { driver: ["safaridriver"], capabilities: { browserName: "safari" } }
      : { driver: ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver"], capabilities: {} },
};

/** Resolves to the first truthy result, trying for up to 30 seconds. */
export async function until(what, attempt) {
  let failure;
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: failure });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function openBrowser({ driver: [program, ...options], capabilities }) {
  const port = await freePort();
  // In a group of its own, so that the browser and the virtual screen end with it.
  const grouped = process.platform !== "win32";
  const driver = spawn(program, [...options, `--port=${port}`], { stdio: "ignore", detached: grouped });
  await once(driver, "spawn");
  const stop = () => driver.exitCode === null && process.kill(grouped ? -driver.pid : driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await until(program, () => send("GET", "/status"));
    session = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  } catch (error) {
    stop();
    throw error;
  }
  const path = `/session/${session.sessionId}`;
  const post = (command, body = {}) => send("POST", `${path}/${command}`, body);
  return {
    version: session.capabilities.browserVersion,
    resize: (width, height) => post("window/rect", { width, height }),
    open: (url) => post("url", { url }),
    reload: () => post("refresh"),
    /** Runs a function in the page, and awaits its result. */
    run: (action, ...args) => post("execute/sync", { script: `return (${action})(...arguments)`, args }),
    /** Real clicks, at points of the viewport. */
    click: (points) =>
      post("actions", {
        actions: [
          {
            type: "pointer",
            id: "mouse",
            actions: points.flatMap(([x, y]) => [
              { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
              { type: "pointerDown", button: 0 },
              { type: "pointerUp", button: 0 },
            ]),
          },
        ],
      }),
    screenshot: async () => Buffer.from(await send("GET", `${path}/screenshot`), "base64"),
    close: () => send("DELETE", path).finally(stop),
  };
}
