import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createAcceptRestarter } from "./deno_internals.ts";

Deno.test("a server still accepts connections after accepting is restarted", async () => {
  await using server = createServer((socket) => socket.end("accepted"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  createAcceptRestarter(server, 16)();
  const [received] = await connect(server.address().port, "127.0.0.1").toArray();
  assert.equal(received.toString(), "accepted");
});

Deno.test("createAcceptRestarter() closes the server and names the member if Deno lacks it", () => {
  let isClosed = false;
  const server = { _handle: {}, close: () => isClosed = true };
  assert.throws(() => createAcceptRestarter(server, 16), /has no private member net\.Server\._handle\.listen/);
  assert.ok(isClosed);
});
