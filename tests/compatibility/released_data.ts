// Extracts the released data directory, and reads it through the public interfaces.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { on, once } from "node:events";
import { connect, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { generate, parser } from "mqtt-packet";
import { extractText } from "unpdf";
import { gb32960, jt808 } from "../../codecs/mod.ts";
import { createTempDirectory, fetchBytes, fetchJson, retryUntilSuccess, runCtl, TIMEOUT_MS } from "./harness.ts";

const RETENTION_SETTINGS = ["ARCHIVE", "ATTACHMENT", "BUS", "EVENT_FILES", "HISTORY", "MILEAGE", "RAW_ARCHIVE", "STATE"]
  .map((prefix) => [`${prefix}_RETENTION_DAYS`, "36500"]);

/** Returns a disposable copy of the released data, and the settings that open it without expiring any of it. */
export function extractReleasedData() {
  const directory = createTempDirectory();
  execFileSync("tar", ["-xzf", fileURLToPath(new URL("data-0.1.0.tar.gz", import.meta.url)), "-C", directory.path]);
  const settings = {
    ...Object.fromEntries(RETENTION_SETTINGS),
    DATA_DIR: directory.path,
    EMBEDDED: "true",
    ADMISSION: "registered",
    ATTACHMENT_SECRET: "compatibility-fixture-attachment-secret",
    TDENGINE_TELEMETRY_FIELDS_ENABLED: "true",
    // 100 years. Latest state returns the stored session node only for an online device.
    ONLINE_WINDOW_MS: "3153600000000",
    YUTONG_MQTT_MAPPING: fileURLToPath(new URL("mapping.yaml", import.meta.url)),
    // Shorter write intervals, so that the consumers drain sooner.
    EVENT_FILES_INTERVAL_MS: "100",
    RAW_ARCHIVE_INTERVAL_MS: "100",
  };
  return { ...directory, settings };
}

/** Runs `vehicle-ctl` and parses its output: JSON, JSON lines, or the group and lag columns of `bus groups`. */
export async function queryCtl(args, settings) {
  const output = await runCtl(args, settings);
  const lines = output.split("\n").filter(Boolean);
  if (args[0] === "bus") return Object.fromEntries(lines.map((line) => line.split(/\s+/).slice(0, 2)));
  return ["archive ls", "archive cat", "dlq ls"].includes(args.slice(0, 2).join(" "))
    ? lines.map((line) => JSON.parse(line))
    : JSON.parse(output);
}

/** Waits until every archived record is published, and then until every consumer group has a lag of 0. */
export async function waitUntilDrained(settings) {
  await retryUntilSuccess(async () => {
    const segments = await queryCtl(["archive", "ls", "--json"], settings);
    assert.deepEqual(segments.filter((segment) => segment.unpublished_bytes !== 0), []);
  });
  await retryUntilSuccess(async () => {
    const lagByGroup = await queryCtl(["bus", "groups"], settings);
    assert.deepEqual(Object.entries(lagByGroup).filter(([, lag]) => lag !== "0"), []);
  });
}

export const waitUntilJobEnds = (url, id) =>
  retryUntilSuccess(async () => {
    const job = await fetchJson(`${url}/api/v1/jobs/${id}`);
    assert.match(job.state, /^(published|failed)$/);
    return job;
  });

export const fetchSha256 = async (url) => hash("sha256", await fetchBytes(url));

export async function fetchPdfLines(url) {
  const { text: pages } = await extractText(await fetchBytes(url));
  return pages.flatMap((page) => page.split("\n"));
}

/** Sends each of `requests` (hex) on one connection, and returns the reply frame to each, in hex. */
export async function exchangeFrames(ports, { portSetting, requests }) {
  const socket = connect({ host: "127.0.0.1", port: Number(ports[portSetting]) });
  const chunks = on(socket, "data", { close: ["close"], signal: AbortSignal.timeout(TIMEOUT_MS) });
  const framer = (portSetting === "GB32960_PORT" ? gb32960 : jt808).createFramer();
  const replies = [];
  try {
    for (const [index, request] of requests.entries()) {
      socket.write(Uint8Array.fromHex(request));
      while (replies.length <= index) {
        const { done, value } = await chunks.next();
        if (done) return replies;
        framer.push(value[0], (frame) => replies.push(Buffer.from(frame).toString("hex")), assert.fail);
      }
    }
    return replies;
  } finally {
    socket.destroy();
    await chunks.return();
  }
}

export function startMockWebhook() {
  const deliveries = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    deliveries.push({ idempotencyKey: request.headers.get("idempotency-key"), body: await request.text() });
    return new Response(null, { status: 204 });
  });
  return { url: `http://127.0.0.1:${server.addr.port}/`, deliveries, [Symbol.asyncDispose]: () => server.shutdown() };
}

export async function startMockTcpServer(onConnection) {
  const sockets = [];
  const server = createServer((socket) => {
    sockets.push(socket.on("error", () => {/* A killed client resets its connection. */}));
    onConnection(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `127.0.0.1:${server.address().port}`,
    async [Symbol.asyncDispose]() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), "close");
    },
  };
}

/** An MQTT 3.1.1 broker that reports a stored session, and records the client id and the unsubscribed filters. */
export async function startMockBroker() {
  const session = {};
  const server = await startMockTcpServer((socket) => {
    const packetParser = parser().on("packet", (packet) => {
      const { cmd, protocolVersion, messageId, clientId, subscriptions, unsubscriptions } = packet;
      if (cmd === "connect" && protocolVersion === 5) {
        // Return code 1 is how an MQTT 3.1.1 broker rejects the version.
        socket.end(generate({ cmd: "connack", returnCode: 1, sessionPresent: false }));
      } else if (cmd === "connect") {
        session.clientId = clientId;
        socket.write(generate({ cmd: "connack", returnCode: 0, sessionPresent: true }));
      } else if (cmd === "subscribe") {
        socket.write(generate({ cmd: "suback", messageId, granted: subscriptions.map(() => 1) }));
      } else if (cmd === "unsubscribe") {
        session.filters = unsubscriptions;
        socket.write(generate({ cmd: "unsuback", messageId }));
      }
    });
    socket.on("data", (chunk) => packetParser.parse(chunk));
  });
  return { ...server, session };
}
