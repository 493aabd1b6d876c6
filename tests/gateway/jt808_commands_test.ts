import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { service } from "../../services/jt808-ingest-app/service.ts";
import { createApiClient } from "../../services/shared/http/mod.ts";
import { ManualClock } from "../support/clock.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { buildAck, buildJt808Frame, buildLocationBody, PHONE, toAsciiHex, toHex, VEHICLE } from "../support/wire.ts";

async function startWithOnlineDevice(phone = PHONE, settings = {}, clock = undefined) {
  const gateway = await createGatewayFixture(service, { ADMISSION: "open", ...settings }, undefined, clock);
  const device = await gateway.connect();
  await device.send(buildJt808Frame(0x0002, "", { phone }));
  await device.expect(buildAck(0, 0x0002, 0, { phone }));
  return {
    gateway,
    device,
    sendCommand: (message, body = {}, overrides = {}) =>
      gateway.createClient().fetchJson("/api/v1/commands", { body: { vehicle: VEHICLE, message, body, ...overrides } }),
    async [Symbol.asyncDispose]() {
      device.socket.destroy();
      await gateway[Symbol.asyncDispose]();
    },
  };
}

const captureFailure = (pending) =>
  pending.then(() => assert.fail("expected the command to fail"), ({ status, problem }) => [status, problem.outcome]);

Deno.test("a command uses the device's edition, waits for the final response, and is archived in both directions", async () => {
  const phone = `00000000${PHONE}`;
  await using fixture = await startWithOnlineDevice(phone);
  const result = fixture.sendCommand("locationQuery", {}, { caller: "dispatch" });
  await fixture.device.expect(buildJt808Frame(0x8201, "", { phone, serial: 1 }));
  await fixture.device.send(
    buildJt808Frame(0x0001, "0001 8201 00", { phone }),
    buildJt808Frame(0x0201, `0001${buildLocationBody({ timeMs: Date.now() })}`, { phone }),
  );
  const { outcome, answer } = await result;
  assert.deepEqual([outcome, answer.message_id], ["answered", "0x0201"]);
  assert.match(JSON.stringify(answer.parsed), /"speedKmh":62\.3/);
  assert.deepEqual(
    (await fixture.gateway.waitForRawFrames(4)).map(({ body }) => [body.messageId, body.downlink, body.caller]),
    [
      ["0x0002", false, ""],
      ["0x8201", true, "dispatch"],
      ["0x0001", false, "dispatch"],
      ["0x0201", false, "dispatch"],
    ],
  );
});

Deno.test("a rejection, a timeout, a full queue, a lost link and an offline vehicle have distinct outcomes", async () => {
  await using fixture = await startWithOnlineDevice(PHONE, { PENDING_COMMANDS_MAX: "1" });
  const rejected = captureFailure(fixture.sendCommand("0x8204"));
  await fixture.device.expect(buildJt808Frame(0x8204, "", { serial: 1 }));
  await fixture.device.send(buildJt808Frame(0x0001, "0001 8204 03"));
  assert.deepEqual(await rejected, [422, "refused"]);
  const lost = captureFailure(fixture.sendCommand("0x8204"));
  await fixture.device.expect(buildJt808Frame(0x8204, "", { serial: 2 }));
  assert.deepEqual(await captureFailure(fixture.sendCommand("0x8204")), [429, "busy"]);
  await fixture.gateway.createClient().fetchJson(`/api/v1/sessions/${VEHICLE}`, { method: "DELETE" });
  await fixture.device.expectClose();
  assert.deepEqual(await lost, [502, "link_lost"]);
  assert.deepEqual(await captureFailure(fixture.sendCommand("0x8204")), [409, "offline"]);

  const clock = new ManualClock();
  await using unresponsive = await startWithOnlineDevice(PHONE, {}, clock);
  const timedOut = captureFailure(unresponsive.sendCommand("0x8204", {}, { timeout_ms: 20_000 }));
  await unresponsive.device.expect(buildJt808Frame(0x8204, "", { serial: 1 }));
  clock.advance(20_000);
  assert.deepEqual(await timedOut, [504, "timeout"]);
});

Deno.test("a command that violates its spec or lacks the admin token is not sent", async () => {
  await using fixture = await startWithOnlineDevice();
  await assert.rejects(fixture.sendCommand("tracking", { intervalS: 70000, durationS: 1 }), {
    status: 400,
    message: /^body\.intervalS/,
  });
  await assert.rejects(fixture.sendCommand("0x0200"), { status: 400, message: /^message/ });
  const body = { vehicle: VEHICLE, message: "0x8204" };
  await assert.rejects(createApiClient(fixture.gateway.getUrl()).fetchJson("/api/v1/commands", { body }), {
    status: 401,
  });
  await fixture.device.send(buildJt808Frame(0x0002));
  await fixture.device.expect(buildAck(0, 0x0002, 0, { serial: 1 }));
});

Deno.test("a long command is fragmented, retransmitted on request, and completed by its last fragment's serial", async () => {
  await using fixture = await startWithOnlineDevice();
  const data = "ab".repeat(1500);
  const body = `00${toAsciiHex("MAKER")}01${toAsciiHex("2")}${toHex(1500, 4)}${data}`;
  const fragments = [body.slice(0, 2046), body.slice(2046)].map((part, i) =>
    buildJt808Frame(0x8108, part, { serial: i + 1, part: [i + 1, 2] })
  );
  const result = fixture.sendCommand("upgrade", { target: 0, maker: "MAKER", version: "2", data });
  await fixture.device.expect(...fragments);
  await fixture.device.send(buildJt808Frame(0x0005, "0001 01 0002"));
  await fixture.device.expect(fragments[1]);
  await fixture.device.send(buildJt808Frame(0x0001, "0002 8108 00"));
  assert.equal((await result).outcome, "answered");
  assert.equal(JSON.parse((await fixture.gateway.waitForRawFrames(6))[3].body.payloadJson).parsed.body.data, data);
});

Deno.test("passwords in a command and in its response are redacted everywhere except on the wire", async () => {
  await using fixture = await startWithOnlineDevice();
  const parameter = `01 00000012 06 ${toAsciiHex("s3cret")}`;
  const set = fixture.sendCommand("setParameters", { parameters: [{ id: 0x12, value: "s3cret" }] });
  await fixture.device.expect(buildJt808Frame(0x8103, parameter, { serial: 1 }));
  await fixture.device.send(buildJt808Frame(0x0001, "0001 8103 00"));
  await set;
  const query = fixture.sendCommand("0x8104");
  await fixture.device.expect(buildJt808Frame(0x8104, "", { serial: 2 }));
  // Some terminals put the message id in the reply serial field.
  await fixture.device.send(buildJt808Frame(0x0104, `8104 ${parameter}`));
  const stored = (await fixture.gateway.waitForRawFrames(5)).map(({ body }) =>
    Buffer.from(body.data) + body.payloadJson
  );
  assert.doesNotMatch(JSON.stringify([await query, stored]), new RegExp(`s3cret|${toAsciiHex("s3cret")}`));
});

Deno.test("a restart does not resend a command", async () => {
  const clock = new ManualClock();
  await using fixture = await startWithOnlineDevice(PHONE, {}, clock);
  const unanswered = captureFailure(fixture.sendCommand("0x8204", {}, { timeout_ms: 1000 }));
  await fixture.device.expect(buildJt808Frame(0x8204, "", { serial: 1 }));
  const restarted = fixture.gateway.restart();
  // Shutdown waits for open HTTP requests, so let the command time out meanwhile.
  clock.advance(1000);
  await Promise.all([restarted, unanswered]);
  using device = await fixture.gateway.connect();
  device.socket.end(buildJt808Frame(0x0002));
  await device.expect(buildAck(0, 0x0002, 0, {}));
  await device.expectClose();
});
