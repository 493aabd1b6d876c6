import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { service } from "../../services/jt808-ingest-app/service.ts";
import { issueAuthCode } from "../../services/shared/identity/store/mod.ts";
import { delay } from "../../services/shared/util/mod.ts";
import { ManualClock } from "../support/clock.ts";
import { waitUntil } from "../support/wait_until.ts";
import { AUTH_SECRET, createGatewayFixture } from "../support/gateway.ts";
import {
  buildAck,
  buildBatchBody,
  buildJt808Frame,
  buildLocationBody,
  buildRegisterBody,
  PHONE,
  toAsciiHex,
  VEHICLE,
} from "../support/wire.ts";

const VIN = "LTEST000000000001";
const PHONE_2019 = `00000000${PHONE}`;
const AUTH_CODE = issueAuthCode(AUTH_SECRET, "13912345678", 0);
const timeMs = Math.floor(Date.now() / 1000) * 1000;
const buildLocation = (header, fix = {}) => buildJt808Frame(0x0200, buildLocationBody({ timeMs, ...fix }), header);

const startOpenGateway = (clock = undefined) => createGatewayFixture(service, { ADMISSION: "open" }, undefined, clock);
const startRegisteredGateway = (bindingOverrides = {}, settings = {}) =>
  createGatewayFixture(
    service,
    settings,
    (identity) => identity.enrol([{ phone: PHONE, vin: VIN, ...bindingOverrides }]),
  );

async function connectAndLogIn(gateway, code = AUTH_CODE) {
  const device = await gateway.connect();
  await device.send(buildJt808Frame(0x0102, toAsciiHex(code)));
  await device.expect(buildAck(0, 0x0102, 0, {}));
  return device;
}

Deno.test("the test frame builder matches a literal reference frame", () => {
  assert.equal(
    buildAck(43, 0x0002, 0, { phone: "040021679287" }).toString("hex"),
    "7e800100050400216792870000002b000200fa7e",
  );
});

Deno.test("a stream split at any offset gets the same replies, in the sender's edition", async () => {
  await using gateway = await startOpenGateway();
  for (const phone of [PHONE, PHONE_2019]) {
    const stream = Buffer.concat([
      buildJt808Frame(0x0002, "", { phone, serial: 0x7d7e }),
      buildLocation({ phone, serial: 2 }),
    ]);
    using device = await gateway.connect();
    for (let splitOffset = 0; splitOffset < stream.length; splitOffset++) {
      await device.send(stream.subarray(0, splitOffset));
      await delay(1);
      await device.send(stream.subarray(splitOffset));
      await device.expect(
        buildAck(0x7d7e, 0x0002, 0, { phone, serial: 2 * splitOffset }),
        buildAck(2, 0x0200, 0, { phone, serial: 2 * splitOffset + 1 }),
      );
    }
  }
});

Deno.test("a peer that writes 1,000 frames and sends FIN gets every reply, in order", async () => {
  await using gateway = await startOpenGateway();
  using device = await gateway.connect();
  const serials = Array.from({ length: 1000 }, (_, serial) => serial);
  device.socket.end(Buffer.concat(serials.map((serial) => buildLocation({ serial }))));
  await device.expect(...serials.map((serial) => buildAck(serial, 0x0200, 0, { serial })));
  await device.expectClose();
  await gateway.waitForRawFrames(1000);
});

Deno.test("invalid bytes, a bad checksum, an unknown message, a short body and a bad item do not affect other frames", async () => {
  await using gateway = await startOpenGateway();
  using device = await gateway.connect();
  const corruptedFrame = buildLocation({ serial: 2 });
  corruptedFrame[15] ^= 1;
  await device.send(
    Buffer.from("GET / HTTP/1.1\r\n"),
    buildJt808Frame(0x0002, "", { serial: 1 }),
    corruptedFrame,
    buildJt808Frame(0x0f01, "abcd", { serial: 3 }),
    buildJt808Frame(0x0200, "0000", { serial: 4 }),
    buildLocation({ serial: 5 }, { odometerKm: 12.3, itemsHex: "eb200102" }),
  );
  await device.expect(
    buildAck(1, 0x0002, 0, { serial: 0 }),
    buildAck(3, 0x0f01, 3, { serial: 1 }),
    buildAck(4, 0x0200, 2, { serial: 2 }),
    buildAck(5, 0x0200, 0, { serial: 3 }),
  );
  const [report] = await gateway.waitForReports(1);
  assert.partialDeepStrictEqual(report, {
    vehicle: VEHICLE,
    body: { fields: { latitude: 31.230416, total_mileage_km: 12.3 } },
  });
  assert.deepEqual(Buffer.from((await gateway.waitForRawFrames(5))[1].body.data), corruptedFrame);
  for (const reason of ["junk", "bad_checksum", "unknown_message", "truncated"]) {
    assert.equal(await gateway.getMetric("vehicle_frames_rejected_total", `reason="${reason}"`), 1, reason);
  }
});

Deno.test("each run of invalid pre-auth bytes is counted once, and a login that follows is accepted", async () => {
  await using gateway = await startRegisteredGateway();
  using device = await gateway.connect();
  const invalidBytes = Buffer.from(("7e" + "41".repeat(30)).repeat(5), "hex");
  const getRejectedCount = () => gateway.getMetric("vehicle_frames_rejected_total", 'reason="bad_length"');
  await device.send(invalidBytes);
  await waitUntil(async () => assert.equal(await getRejectedCount(), 4));
  await device.send(invalidBytes, buildJt808Frame(0x0102, toAsciiHex(AUTH_CODE)));
  await device.expect(buildAck(0, 0x0102, 0, {}));
  assert.deepEqual([await getRejectedCount(), await getRejectedCount()], [10, 10]);
});

Deno.test("each fragment is acknowledged, a missing one is requested, and the reassembled message is stored", async () => {
  const clock = new ManualClock();
  await using gateway = await startOpenGateway(clock);
  using device = await gateway.connect();
  const body = buildBatchBody([buildLocationBody({ timeMs }), buildLocationBody({ timeMs: timeMs - 1000 })]);
  await device.send(buildJt808Frame(0x0704, body.slice(0, 50), { serial: 10, part: [1, 2] }));
  await device.expect(buildAck(10, 0x0704, 0, { serial: 0 }));
  clock.advance(6000);
  await device.expect(buildJt808Frame(0x8003, "000a 01 0002", { serial: 1 }));
  await device.send(buildJt808Frame(0x0704, body.slice(50), { serial: 11, part: [2, 2] }));
  await device.expect(buildAck(11, 0x0704, 0, { serial: 2 }));
  assert.deepEqual((await gateway.waitForReports(2)).map(({ eventTimeMs }) => eventTimeMs), [timeMs, timeMs - 1000]);
  await gateway.waitForRawFrames(3);
});

Deno.test("repeated registrations return the same auth code, which survives a restart and is never stored", async () => {
  await using gateway = await startRegisteredGateway({ terminalId: "T000001" });
  using first = await gateway.connect();
  await first.send(
    buildJt808Frame(0x0100, buildRegisterBody(), { serial: 1 }),
    buildJt808Frame(0x0100, buildRegisterBody(), { serial: 2 }),
  );
  await first.expect(
    buildJt808Frame(0x8100, `0001 00 ${toAsciiHex(AUTH_CODE)}`),
    buildJt808Frame(0x8100, `0002 00 ${toAsciiHex(AUTH_CODE)}`, { serial: 1 }),
  );
  await gateway.restart();
  using device = await connectAndLogIn(gateway);
  await device.send(buildLocation({ serial: 1 }));
  await device.expect(buildAck(1, 0x0200, 0, { serial: 1 }));
  const frames = await gateway.waitForRawFrames(4);
  assert.deepEqual(frames.map(({ vehicle, body }) => [vehicle, body.messageId, body.redacted]), [
    [VIN, "0x0100", false],
    [VIN, "0x0100", false],
    [VIN, "0x0102", true],
    [VIN, "0x0200", false],
  ]);
  const search = await new Deno.Command("grep", {
    args: ["-rlia", "-e", AUTH_CODE, "-e", toAsciiHex(AUTH_CODE), gateway.dir],
  })
    .output();
  assert.deepEqual([search.code, new TextDecoder().decode(search.stdout)], [1, ""]);
});

Deno.test("unauthorised devices get the protocol's rejection and are listed, and their frames are not stored", async () => {
  await using gateway = await startRegisteredGateway({ terminalId: "T000001" });
  using owner = await connectAndLogIn(gateway);
  using unauthenticatedLink = await gateway.connect();
  const phone = "013800000000";
  await unauthenticatedLink.send(
    buildJt808Frame(0x0100, buildRegisterBody("T000009", "B99999"), { phone }),
    buildJt808Frame(0x0100, buildRegisterBody("T000002")),
    buildJt808Frame(0x0102, toAsciiHex("GUESS")),
    buildLocation({}),
    buildJt808Frame(0x0003),
  );
  await unauthenticatedLink.expect(
    buildJt808Frame(0x8100, "0000 04", { phone }),
    buildJt808Frame(0x8100, "0000 04", { serial: 1 }),
    buildAck(0, 0x0102, 1, { serial: 2 }),
    buildAck(0, 0x0200, 1, { serial: 3 }),
    buildAck(0, 0x0003, 0, { serial: 4 }),
  );
  await owner.send(buildJt808Frame(0x0002));
  await owner.expect(buildAck(0, 0x0002, 0, { serial: 1 }));
  assert.deepEqual((await gateway.waitForRawFrames(2)).map(({ body }) => body.messageId), ["0x0102", "0x0002"]);
  assert.partialDeepStrictEqual((await gateway.createClient().fetchJson("/api/v1/refusals")).items, [
    { device_id: "13912345678", reason: "wrong_auth_code", count: 3 },
    { device_id: "13800000000", reason: "unknown_device", plate: "B99999", terminal_id: "T000009" },
  ]);
});

Deno.test("a logged-in link cannot report for another phone number, even with its auth code", async () => {
  const phone = "013800000000";
  await using gateway = await createGatewayFixture(
    service,
    {},
    (identity) => identity.enrol([{ phone: PHONE }, { phone }]),
  );
  using device = await connectAndLogIn(gateway);
  await device.send(
    buildLocation({ phone }),
    buildJt808Frame(0x0102, toAsciiHex(issueAuthCode(AUTH_SECRET, "13800000000", 0)), { phone }),
    buildLocation({}),
  );
  await device.expect(
    buildAck(0, 0x0200, 1, { phone, serial: 1 }),
    buildAck(0, 0x0102, 1, { phone, serial: 2 }),
    buildAck(0, 0x0200, 0, { serial: 3 }),
  );
  assert.deepEqual((await gateway.waitForRawFrames(2)).map(({ vehicle }) => vehicle), [VEHICLE, VEHICLE]);
});

Deno.test("a device's newest link replaces the previous one, with no disconnected event in between", async () => {
  await using gateway = await startRegisteredGateway();
  using older = await connectAndLogIn(gateway);
  using newer = await connectAndLogIn(gateway);
  await older.expectClose();
  newer.socket.end();
  assert.deepEqual((await gateway.waitForSessionChanges(3)).map(({ body }) => [body.change, body.reason, body.node]), [
    ["connected", "", "node-1"],
    ["connected", "", "node-1"],
    ["disconnected", "peer_closed", "node-1"],
  ]);
});

Deno.test("a running gateway applies a new VIN, a rotated auth code and a removal", async () => {
  await using gateway = await startRegisteredGateway({ authCode: "FOREIGN" });
  using device = await connectAndLogIn(gateway, "FOREIGN");
  await gateway.identity.enrol([{ phone: PHONE, vin: "LTEST000000000002" }]);
  await gateway.waitForSessionChanges(3);
  await device.send(buildLocation({}));
  await device.expect(buildAck(0, 0x0200, 0, { serial: 1 }));
  assert.equal((await gateway.waitForReports(1))[0].vehicle, "LTEST000000000002");
  const countSessions = async (vehicle) =>
    (await gateway.createClient().fetchJson("/api/v1/sessions", { query: { vehicle } })).items.length;
  assert.deepEqual([await countSessions(VIN), await countSessions("LTEST000000000002")], [0, 1]);
  const [{ auth_rotation: authRotation }] = await gateway.identity.rotateAuthCodes(["13912345678"]);
  await device.expectClose();
  using reconnected = await connectAndLogIn(gateway, issueAuthCode(AUTH_SECRET, "13912345678", authRotation));
  await gateway.identity.remove({ source: "JT808", deviceId: "13912345678" });
  await reconnected.expectClose();
});

Deno.test("if the device registry is unavailable, a device is disconnected without a rejection", async () => {
  using closedPort = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await using gateway = await createGatewayFixture(service, {
    MYSQL_URL: `mysql://u@127.0.0.1:${closedPort.addr.port}/d`,
  });
  using device = await gateway.connect();
  await device.send(buildJt808Frame(0x0102, toAsciiHex(AUTH_CODE)));
  await device.expectClose();
  assert.equal(await gateway.getMetric("vehicle_links_closed_total", "identity_unavailable"), 1);
});

Deno.test("the port selects the profile, unless the binding specifies one", async () => {
  const boundPhone = "013800000000";
  await using gateway = await createGatewayFixture(
    service,
    { ADMISSION: "open", JT808_PROFILE_PORTS: "0=gps51" },
    (identity) => identity.enrol([{ phone: boundPhone, profile: "standard" }]),
  );
  using device = await gateway.connect(1);
  await device.send(buildJt808Frame(0x0002), buildJt808Frame(0x0002, "", { phone: boundPhone }));
  await waitUntil(async () => {
    const { items } = await gateway.createClient().fetchJson("/api/v1/sessions");
    assert.deepEqual(items.map(({ profile }) => profile), ["gps51", "standard"]);
  });
});

Deno.test("an encrypted message is archived, is answered as unsupported, and is listed", async () => {
  await using gateway = await startOpenGateway();
  using device = await gateway.connect();
  const frame = buildJt808Frame(0x0200, "a5".repeat(32));
  // Sets the RSA bit of the properties, and corrects the checksum.
  for (const offset of [3, frame.length - 2]) frame[offset] ^= 0x04;
  await device.send(frame);
  await device.expect(buildAck(0, 0x0200, 3, {}));
  assert.deepEqual(Buffer.from((await gateway.waitForRawFrames(1))[0].body.data), frame);
  const { items } = await gateway.createClient().fetchJson("/api/v1/refusals");
  assert.partialDeepStrictEqual(items, [{ device_id: "13912345678", reason: "encrypted" }]);
});
