// A broker on a free loopback port, and the built site with a live.json that names it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { addBroker } from "../../../www/server/broker.js";
import { ROOT, startServer } from "./server.js";

/** Set-up unpacks it into target/. */
const MOSQUITTO =
  process.env.MOSQUITTO ??
  [join(ROOT, "target/mosquitto/usr/sbin"), "/usr/sbin", ...(process.env.PATH ?? "").split(delimiter)]
    .map((folder) => join(folder, "mosquitto"))
    .find(existsSync);

export const BROKERS = ["aedes", "mosquitto"];

/** For `test.skip`. In CI a missing broker is a failure. */
export const isMissing = (kind) => kind === "mosquitto" && !MOSQUITTO && !process.env.CI;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Each resolves, once it is listening, to a function that stops it. */
const START = {
  async aedes(port) {
    const server = createServer();
    const stop = await addBroker(server);
    await once(server.listen(port, "127.0.0.1"), "listening");
    return () => Promise.all([once(server.close(), "close"), stop()]);
  },

  /** With the configuration in docs/live.md, of which only the ports are changed. */
  async mosquitto(port) {
    if (!MOSQUITTO) throw new Error("There is no mosquitto: run `cargo xtask test`, or set MOSQUITTO.");
    const [, settings] = /```ini\r?\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/live.md"), "utf8"));
    const folder = mkdtempSync(join(tmpdir(), "mosquitto-"));
    const file = join(folder, "lianliankan.conf");
    writeFileSync(file, settings.replace("9001", port).replace("1883", await freePort()));
    const child = spawn(MOSQUITTO, ["-c", file], { stdio: ["ignore", "ignore", "pipe"] });
    const kill = () => child.kill("SIGKILL");
    process.once("exit", kill);
    const ended = once(child, "close").finally(() => {
      process.off("exit", kill);
      rmSync(folder, { recursive: true });
    });
    let log = "";
    await new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => {
        log = (log + text).slice(-2000);
        if (/version \S+ running/.test(log)) resolve();
      });
      ended.then(() => reject(new Error(`mosquitto did not start:\n${log}`)), reject);
    });
    return () => {
      kill();
      return ended;
    };
  },
};

/** Resolves to `{broker, stopBroker, startBroker}`. One that is started again has its address, and no memory. */
export async function startBroker(kind) {
  const port = await freePort();
  let stop = await START[kind](port);
  return {
    broker: `ws://127.0.0.1:${port}/mqtt`,
    async stopBroker() {
      await stop?.();
      stop = undefined;
    },
    async startBroker() {
      stop ??= await START[kind](port);
    },
  };
}

/** The same with the site's `url`, and `close` for both. The site stays up while the broker is down. */
export async function startLiveSite(kind) {
  const running = await startBroker(kind);
  const { url, close } = await startServer({
    intercept: (request, response) =>
      request.url.split("?")[0].endsWith("/live.json") &&
      response.setHeader("Content-Type", "application/json").end(JSON.stringify({ broker: running.broker })),
  });
  return { ...running, url, close: () => Promise.all([close(), running.stopBroker()]) };
}
