// An MQTT broker over WebSocket, for one room's network. It keeps nothing on disk.
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

/** As `max_packet_size` in docs/live.md. */
const MOST_PACKET_BYTES = 262_144;

/**
 * The broker writes a packet field by field, and each field would otherwise wake the page.
 * @param {import("ws").WebSocket} client
 */
const streamOf = (client) =>
  createWebSocketStream(client, {
    writev: (fields, done) => client.send(Buffer.concat(fields.map(({ chunk }) => chunk)), done),
  });

/**
 * Makes a web server the broker too, at the path `/mqtt`. Resolves to a function that stops the broker.
 * @param {import("node:http").Server} server
 */
export async function addBroker(server) {
  const broker = await Aedes.createBroker();
  const sockets = new WebSocketServer({ noServer: true, path: "/mqtt", maxPayload: MOST_PACKET_BYTES });
  server.on("upgrade", (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (client) => broker.handle(streamOf(client))),
  );
  return () => {
    sockets.close();
    for (const client of sockets.clients) client.terminate();
    return new Promise((resolve) => broker.close(() => resolve(undefined)));
  };
}
