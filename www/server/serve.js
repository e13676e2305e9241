// The site and a broker on one port: for `cargo xtask serve`, and for a teacher's laptop.
import { once } from "node:events";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { lookup } from "mrmime";
import qrcode from "qrcode-generator";
import { addBroker } from "./broker.js";

/** Gives a file of the site, if there is one. @typedef {(name: string) => Promise<Uint8Array | undefined>} ReadFile */

/** Adapters of virtual machines, containers and VPNs, which the room's phones cannot reach. */
const VIRTUAL =
  /^(br-|bridge|docker|tailscale|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)|virtual|vmware|vpn|wsl/i;

/**
 * This computer's addresses, the likeliest to be the room's first.
 * @param {ReturnType<typeof networkInterfaces>} adapters
 */
export function roomAddresses(adapters) {
  return Object.entries(adapters)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !/^169\.254\./.test(address))
    .map(({ address }) => address);
}

/**
 * A QR code in block characters, with colours of its own, since a terminal may be light or dark.
 * @param {string} address
 */
function terminalCode(address) {
  const code = qrcode(0, "L");
  code.addData(address);
  code.make();
  return code.createASCII(1, 4).replace(/.+/g, "\x1b[97;40m$&\x1b[0m");
}

/**
 * Serves until the process ends. It throws a sentence for the user if it cannot.
 * @param {ReadFile} readFile
 * @param {string[]} args `--lan` and `--port N`.
 */
export async function serve(readFile, args) {
  const { lan, port = "8080" } = parseArgs({
    args,
    options: { lan: { type: "boolean" }, port: { type: "string" } },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`\`${port}\` is not a port number`);

  const addressOf = (/** @type {string} */ host) => `http://${host}:${Object(server.address()).port}/`;
  // Asked each time, since a laptop moves from one room's network to the next.
  const sites = () => (lan ? roomAddresses(networkInterfaces()).map(addressOf) : []);
  const server = createServer(async ({ url = "" }, response) => {
    const name = url.split("?")[0].slice(1) || "index.html";
    const body =
      name === "live.json"
        ? JSON.stringify({ broker: "/mqtt", site: sites()[0] })
        : /^(parts\/)?\w[\w.-]*$/.test(name) && (await readFile(name));
    if (!body) return response.writeHead(404, { "Cache-Control": "no-store" }).end("Not found");
    const caching = name.startsWith("parts/") ? "max-age=31536000, immutable" : "no-cache";
    const type = lookup(name) ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": caching }).end(body);
  });
  await addBroker(server);
  await once(server.listen(Number(port), lan ? "0.0.0.0" : "127.0.0.1"), "listening").catch(({ code }) => {
    throw new Error(`cannot use port ${port} (${code}); choose another with \`--port\``);
  });

  console.log(`On this computer / 本机: ${addressOf("127.0.0.1")}`);
  const [site, ...others] = sites();
  if (site) console.log(`In the room / 同一网络: ${[site, ...others].join("  ")}\n${terminalCode(site)}`);
  else if (lan) console.log("This computer is on no network / 本机没有连接网络");
  else console.log("Add --lan to let other devices join / 加上 --lan，其他设备才能加入");
  console.log("Ctrl+C stops it / 按 Ctrl+C 停止");
}
