// lianliankan-live.cjs, alone in a folder, as on a teacher's laptop.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import jsQR from "jsqr";
import { WebSocket } from "ws";
import { roomAddresses } from "../../../www/server/serve.js";
import { test as base, expect, packaged, win } from "./support.js";

const test = base.extend({
  /** Starts the script on a free port, and resolves to what it printed and its address on loopback. */
  laptop: async ({ folder }, use) => {
    copyFileSync(packaged("lianliankan-live.cjs"), join(folder, "live.cjs"));
    let child;
    await use(async (...args) => {
      child = spawn(process.execPath, ["live.cjs", "--port", "0", ...args], { cwd: folder });
      let printed = "";
      child.stdout.setEncoding("utf8").on("data", (text) => {
        printed += text;
      });
      await expect.poll(() => printed).toContain("Ctrl+C");
      return { printed, url: /http:\S+/.exec(printed)[0] };
    });
    child?.kill();
  },
});

/** Each character is two squares, one above the other, and its ink is white. */
function scan(printed) {
  const lines = printed.match(/[█▀▄][█▀▄ ]+/g);
  const rows = lines.flatMap((line) => ["█▀", "█▄"].map((ink) => [...line].map((one) => ink.includes(one))));
  const pixels = rows.flatMap((row) =>
    Array(4).fill(row.flatMap((isWhite) => Array(16).fill(255 * isWhite))),
  );
  return jsQR(Uint8ClampedArray.from(pixels.flat()), 4 * rows[0].length, 4 * rows.length)?.data;
}

test("it serves the game, a live.json and a broker, and nothing else", async ({ page, request, laptop }) => {
  const { url, printed } = await laptop();
  expect(printed.match(/http:\S+/g)).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:/)]);
  await page.goto(`${url}?rows=2&cols=4&kinds=4`);
  await win(page);
  expect(await (await request.get(`${url}live.json`)).json()).toEqual({ broker: "/mqtt" });
  expect((await request.get(`${url}live.cjs`)).status()).toBe(404);

  const socket = new WebSocket(`${url.replace("http", "ws")}mqtt`, "mqtt");
  await once(socket, "open");
  const [connect, accepted] = [Buffer.from("\x10\x0d\0\x04MQTT\x04\x02\0\0\0\x01a"), [0x20, 2, 0, 0]];
  const answer = [];
  socket.on("message", (bytes) => answer.push(...bytes)).send(connect);
  await expect.poll(() => answer).toEqual(accepted);
  socket.close();

  const again = [packaged("lianliankan-live.cjs"), "--port", new URL(url).port];
  expect(String(spawnSync(process.execPath, again).stderr)).toContain("choose another with `--port`");
});

test("--lan gives the room's address in words, as a QR code and in live.json", async ({
  request,
  laptop,
}) => {
  const [address] = roomAddresses(networkInterfaces());
  test.skip(!address, "This computer is on no network.");
  const { url, printed } = await laptop("--lan");
  const site = url.replace("127.0.0.1", address);
  expect(printed).toContain(site);
  expect(scan(printed)).toBe(site);
  expect(await (await request.get(`${url}live.json`)).json()).toEqual({ broker: "/mqtt", site });
});

test("the room's network comes before a virtual machine's", () => {
  const adapter = (address, internal = false) => [{ address, internal, family: "IPv4" }];
  const adapters = {
    lo: adapter("127.0.0.1", true),
    "vEthernet (WSL)": adapter("172.20.0.1"),
    "Wi-Fi": adapter("192.168.1.7"),
  };
  expect(roomAddresses(adapters)).toEqual(["192.168.1.7", "172.20.0.1"]);
});
