// A minimal node:net echo server, as the baseline for the gateway benchmarks.
import { type AddressInfo, createServer } from "node:net";

const server = createServer({ noDelay: true }, (socket) => {
  socket.on("data", (chunk) => socket.write(chunk)).on("error", () => {});
}).listen({ host: "127.0.0.1", port: 0, backlog: 65_535 }, () => {
  console.error(JSON.stringify({ event: "started", TCP: `127.0.0.1:${(server.address() as AddressInfo).port}` }));
});
