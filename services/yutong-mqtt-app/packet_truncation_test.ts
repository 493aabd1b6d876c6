import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer } from "node:net";
import { connect } from "mqtt";
import { generate } from "mqtt-packet";
import { waitUntil } from "../../tests/support/wait_until.ts";
import { createPacketTruncator, truncateIncomingPackets } from "./packet_truncation.ts";

const PAYLOAD_MAX_BYTES = 1000;
const OVERSIZED = "x".repeat(200_000);

const encodePublish = (protocolVersion, payload, overrides = {}) =>
  generate({ cmd: "publish", topic: "a/b", qos: 1, messageId: 7, payload, ...overrides }, { protocolVersion });

Deno.test("only oversized payloads and their properties are removed, wherever the stream is split", () => {
  for (const version of [4, 5]) {
    const largeProperties = { properties: { userProperties: { name: Array(4).fill("v".repeat(60_000)) } } };
    const small = encodePublish(version, "small", { properties: { contentType: "json" } });
    const ping = generate({ cmd: "pingresp" });
    const kept = OVERSIZED.slice(0, PAYLOAD_MAX_BYTES);
    const pairs = [
      [encodePublish(version, OVERSIZED), encodePublish(version, kept)],
      [ping, ping],
      [encodePublish(version, "report", largeProperties), encodePublish(version, "report")],
      [encodePublish(version, OVERSIZED, { qos: 0 }), encodePublish(version, kept, { qos: 0 })],
      [small, small],
    ];
    const [input, expected] = [0, 1].map((index) => Buffer.concat(pairs.map((pair) => pair[index])));
    for (const chunkBytes of [1, 7, 65_536, input.length]) {
      const truncate = createPacketTruncator(PAYLOAD_MAX_BYTES, version);
      const output = [];
      for (let offset = 0; offset < input.length; offset += chunkBytes) {
        output.push(truncate(input.subarray(offset, offset + chunkBytes)));
      }
      assert.ok(Buffer.concat(output).equals(expected), `version ${version}, chunks of ${chunkBytes} bytes`);
    }
  }
});

Deno.test("an mqtt.js client receives the truncated message and the next one", async () => {
  const packets = [generate({ cmd: "connack", returnCode: 0 }), encodePublish(4, OVERSIZED), encodePublish(4, "next")];
  await using broker = createServer((socket) =>
    socket.on("error", () => {}).once("data", () => socket.write(Buffer.concat(packets)))
  );
  await once(broker.listen(0, "127.0.0.1"), "listening");
  const client = connect(`mqtt://127.0.0.1:${broker.address().port}`, { manualConnect: true, reconnectPeriod: 0 });
  const payloadLengths = [];
  truncateIncomingPackets(client, PAYLOAD_MAX_BYTES);
  client.on("message", (_topic, payload) => payloadLengths.push(payload.length)).connect();
  await waitUntil(() => assert.deepEqual(payloadLengths, [PAYLOAD_MAX_BYTES, 4])).finally(() => client.endAsync(true));
});
