import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { buildFrame, encodeAsciiHex, TEST_VIN, TIME_HEX, UNITS_2016 } from "../../codecs/gb32960/test_frames.ts";
import { service } from "../../services/gb32960-ingest-app/service.ts";
import { delay } from "../../services/shared/util/mod.ts";
import { ManualClock } from "../support/clock.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { waitUntil } from "../support/wait_until.ts";

const OTHER_VIN = "LTEST32960A000002";
const PLATFORM = { vin: "PLATFORM000000001" };
const PASSWORD = "a-long-password";

const buildLogin = (header = {}) =>
  buildFrame(
    0x01,
    `${TIME_HEX} 0001 ${encodeAsciiHex("8986", 20)} ${header.edition === "2025" ? "00" : "0100"}`,
    header,
  );
const buildReport = (header = {}) => buildFrame(0x02, TIME_HEX + UNITS_2016.vehicle, header);
const buildPlatformLogin = (password = PASSWORD) =>
  buildFrame(0x05, `${TIME_HEX} 0001 ${encodeAsciiHex("maker", 12)} ${encodeAsciiHex(password, 20)} 01`, PLATFORM);
const buildSuccessReply = (command, header = {}) =>
  buildFrame(command, command === 0x07 ? "" : TIME_HEX, { ...header, flag: 0x01 });
const buildErrorReply = (command, header = {}) => buildFrame(command, TIME_HEX, { flag: 0x02, ...header });

const startRegisteredGateway = (fleet = "", settings = {}, clock = undefined) =>
  createGatewayFixture(service, settings, async (identity) => {
    await identity.enrol([{ source: "GB32960", vin: TEST_VIN, fleet: "north" }]);
    await identity.savePlatform({ user: "maker", password: PASSWORD, fleet });
  }, clock);

Deno.test("a stream split at any offset gets the same replies, in the sender's edition", async () => {
  await using gateway = await createGatewayFixture(service, { ADMISSION: "open" });
  for (const header of [{ edition: "2016" }, { edition: "2025" }]) {
    const stream = Buffer.concat([
      buildLogin(header),
      buildFrame(0x07, "", header),
      buildFrame(0x04, `${TIME_HEX} 0001`, header),
    ]);
    using device = await gateway.connect();
    for (let splitOffset = 0; splitOffset < stream.length; splitOffset++) {
      await device.send(stream.subarray(0, splitOffset));
      await delay(1);
      await device.send(stream.subarray(splitOffset));
      await device.expect(
        buildSuccessReply(0x01, header),
        buildSuccessReply(0x07, header),
        buildSuccessReply(0x04, header),
      );
    }
  }
});

Deno.test("invalid bytes, a bad checksum, an unknown command and a short body do not affect other frames", async () => {
  await using gateway = await createGatewayFixture(service, { ADMISSION: "open" });
  using device = await gateway.connect();
  const corruptedFrame = buildReport();
  corruptedFrame[30] ^= 1;
  await device.send(
    Buffer.from("junk"),
    buildReport(),
    corruptedFrame,
    buildFrame(0x55, "00"),
    buildFrame(0x04, TIME_HEX),
    buildReport(),
  );
  await device.expect(buildSuccessReply(0x02), buildErrorReply(0x04), buildSuccessReply(0x02));
  assert.deepEqual((await gateway.waitForReports(2)).map(({ body }) => body.fields.speed_kmh), [62.3, 62.3]);
  for (const reason of ["bad_checksum", "unknown_message", "truncated"]) {
    assert.equal(await gateway.getMetric("vehicle_frames_rejected_total", `reason="${reason}"`), 1, reason);
  }
});

Deno.test("a terminal is admitted only after a login with its bound VIN, and cannot report for another", async () => {
  await using gateway = await startRegisteredGateway();
  using device = await gateway.connect();
  const unknown2025 = { vin: OTHER_VIN, edition: "2025" };
  await device.send(
    buildReport(),
    buildLogin({ vin: OTHER_VIN }),
    buildLogin(unknown2025),
    buildLogin(),
    buildReport({ vin: OTHER_VIN }),
    buildReport(),
  );
  await device.expect(
    buildErrorReply(0x02),
    buildErrorReply(0x01, { vin: OTHER_VIN }),
    buildErrorReply(0x01, { ...unknown2025, flag: 0x04 }),
    buildSuccessReply(0x01),
    buildErrorReply(0x02, { vin: OTHER_VIN }),
    buildSuccessReply(0x02),
  );
  const rows = (await gateway.waitForRawFrames(2)).map(({ vehicle, body }) => [vehicle, body.messageId]);
  assert.deepEqual(rows, [[TEST_VIN, "0x01"], [TEST_VIN, "0x02"]]);
  using newer = await gateway.connect();
  await newer.send(buildLogin());
  await newer.expect(buildSuccessReply(0x01));
  await device.expectClose();
});

Deno.test("a platform may report for unbound vehicles, even in the same write as its login", async () => {
  await using gateway = await startRegisteredGateway();
  using platform = await gateway.connect();
  const logout = buildFrame(0x04, `${TIME_HEX} 0001`, { vin: OTHER_VIN });
  platform.socket.end(
    Buffer.concat([
      buildPlatformLogin(),
      buildReport({ vin: OTHER_VIN }),
      logout,
      buildFrame(0x07, "", PLATFORM),
      buildReport(),
    ]),
  );
  await platform.expect(
    buildSuccessReply(0x05, PLATFORM),
    buildSuccessReply(0x02, { vin: OTHER_VIN }),
    buildSuccessReply(0x04, { vin: OTHER_VIN }),
    buildSuccessReply(0x07, PLATFORM),
    buildSuccessReply(0x02),
  );
  const frames = await gateway.waitForRawFrames(5);
  const platformKey = `gb32960:platform-${PLATFORM.vin}`;
  assert.deepEqual(frames.map(({ vehicle }) => vehicle), [platformKey, OTHER_VIN, OTHER_VIN, platformKey, TEST_VIN]);
  assert.equal(frames[0].body.redacted, true);
  assert.ok(!Buffer.from(frames[0].body.data).includes(PASSWORD) && !frames[0].body.payloadJson.includes(PASSWORD));
});

Deno.test("a wrong password admits nothing, an account is limited to its fleet, and its removal closes the link", async () => {
  await using gateway = await startRegisteredGateway("north");
  using platform = await gateway.connect();
  await platform.send(
    buildPlatformLogin("wrong"),
    buildReport(),
    buildPlatformLogin(),
    buildReport({ vin: OTHER_VIN }),
    buildReport(),
  );
  await platform.expect(
    buildErrorReply(0x05, PLATFORM),
    buildErrorReply(0x02),
    buildSuccessReply(0x05, PLATFORM),
    buildErrorReply(0x02, { vin: OTHER_VIN }),
    buildSuccessReply(0x02),
  );
  await gateway.waitForRawFrames(2);
  await gateway.identity.removePlatform("maker");
  await platform.expectClose();
});

Deno.test("after too many wrong passwords, a link's input is discarded until its login timeout", async () => {
  const clock = new ManualClock();
  const settings = { FAILED_LOGINS_PER_MINUTE_MAX: "1", LOGIN_DEADLINE_MS: "3000" };
  await using gateway = await startRegisteredGateway("", settings, clock);
  using platform = await gateway.connect();
  await platform.send(buildPlatformLogin("wrong"), buildPlatformLogin(), buildLogin());
  await platform.expect(buildErrorReply(0x05, PLATFORM));
  await platform.send(buildLogin());
  // This request also lets the gateway read the last login before the clock advances.
  assert.equal(await gateway.getMetric("vehicle_links", 'state="unauthenticated"'), 1);
  clock.advance(4000);
  await platform.expectClose();
  const limitCounts = [await gateway.getLimitCount("failed_logins"), await gateway.getLimitCount("login_deadline")];
  assert.deepEqual(limitCounts, [1, 1]);
});

Deno.test("a platform's link is limited to DEVICES_PER_LINK_MAX vehicles, and a logout frees a slot", async () => {
  await using gateway = await startRegisteredGateway("", { DEVICES_PER_LINK_MAX: "1" });
  using platform = await gateway.connect();
  await platform.send(
    buildPlatformLogin(),
    buildReport(),
    buildReport({ vin: OTHER_VIN }),
    buildFrame(0x04, `${TIME_HEX} 0001`),
    buildReport({ vin: OTHER_VIN }),
  );
  await platform.expect(
    buildSuccessReply(0x05, PLATFORM),
    buildSuccessReply(0x02),
    buildErrorReply(0x02, { vin: OTHER_VIN }),
    buildSuccessReply(0x04),
    buildSuccessReply(0x02, { vin: OTHER_VIN }),
  );
  assert.equal(await gateway.getLimitCount("devices_per_link"), 1);
});

Deno.test("a vehicle on two links of a platform is listed again after the newer link closes", async () => {
  await using gateway = await startRegisteredGateway();
  const listVehicles = async () =>
    (await gateway.createClient().fetchJson("/api/v1/sessions")).items.map(({ vehicle }) => vehicle);
  using older = await gateway.connect();
  using newer = await gateway.connect();
  for (const platform of [older, newer]) {
    await platform.send(buildPlatformLogin(), buildReport());
    await platform.expect(buildSuccessReply(0x05, PLATFORM), buildSuccessReply(0x02));
  }
  newer.socket.end();
  await newer.expectClose();
  assert.deepEqual(await listVehicles(), []);
  await older.send(buildReport());
  await older.expect(buildSuccessReply(0x02));
  assert.deepEqual(await listVehicles(), [TEST_VIN]);
});

Deno.test("pre-auth limits do not apply to a backlog that directly follows a platform login", async () => {
  await using gateway = await startRegisteredGateway();
  using platform = await gateway.connect();
  await platform.send(buildPlatformLogin(), ...Array(2000).fill(buildReport()));
  await platform.expect(buildSuccessReply(0x05, PLATFORM), ...Array(2000).fill(buildSuccessReply(0x02)));
  assert.equal(await gateway.getLimitCount("unauthenticated_rate"), 0);
});

Deno.test("blank VINs are never merged, and the VIN field cannot forge another source's vehicle key", async () => {
  await using gateway = await createGatewayFixture(service, { ADMISSION: "open" });
  for (const vin of ["", "", "jt808:13912345678"]) {
    using device = await gateway.connect();
    await device.send(buildReport({ vin }));
    await device.expect(buildSuccessReply(0x02, { vin }));
  }
  const [first, second, third] = await gateway.waitForReports(3);
  assert.match(first.vehicle, /^gb32960:unidentified-/);
  assert.notEqual(first.vehicle, second.vehicle);
  assert.deepEqual([third.vehicle, third.vin], ["gb32960:jt808:13912345678", ""]);
});

Deno.test("a blank VIN is accepted on a logged-in link, and only for as long as that login lasts", async () => {
  await using gateway = await startRegisteredGateway("north");
  const blank = { vin: "" };
  using device = await gateway.connect();
  await device.send(buildReport(blank), buildLogin(), buildReport(blank), buildFrame(0x07, "", blank));
  await device.expect(
    buildErrorReply(0x02, blank),
    buildSuccessReply(0x01),
    buildSuccessReply(0x02, blank),
    buildSuccessReply(0x07, blank),
  );
  using platform = await gateway.connect();
  await platform.send(buildPlatformLogin(), buildReport(blank));
  await platform.expect(buildSuccessReply(0x05, PLATFORM), buildSuccessReply(0x02, blank));
  const [first, second] = await gateway.waitForReports(2);
  for (const { vehicle } of [first, second]) assert.match(vehicle, /^gb32960:unidentified-/);
  assert.notEqual(first.vehicle, second.vehicle);

  await gateway.identity.remove({ source: "GB32960", deviceId: TEST_VIN });
  await device.expectClose();
});

Deno.test("an encrypted report is archived, gets an error reply, and is listed and counted", async () => {
  await using gateway = await startRegisteredGateway();
  using device = await gateway.connect();
  const reports = ["2016", "2025"].map((edition) => buildFrame(0x02, "a5".repeat(32), { edition, encryption: 3 }));
  await device.send(buildLogin(), buildFrame(0x07, "", { encryption: 3 }), ...reports);
  await device.expect(buildSuccessReply(0x01), buildSuccessReply(0x07));
  // These replies hold the server's time, so only their response flags are compared.
  assert.deepEqual([(await device.readBytes(31))[3], (await device.readBytes(31))[3]], [0x02, 0x07]);
  const rawFrames = await gateway.waitForRawFrames(4);
  assert.deepEqual(rawFrames.slice(2).map(({ body }) => Uint8Array.from(body.data)), reports);
  const { items } = await gateway.createClient().fetchJson("/api/v1/refusals");
  assert.partialDeepStrictEqual(items, [{ device_id: TEST_VIN, reason: "encrypted", count: 2 }]);
  assert.equal(await gateway.getMetric("vehicle_refusals_total", 'reason="encrypted"'), 2);
});

Deno.test("a command returns the decoded response or rejection, and only one per id can be pending", async () => {
  await using gateway = await startRegisteredGateway();
  using device = await gateway.connect();
  await device.send(buildLogin());
  await device.expect(buildSuccessReply(0x01));
  const sendCommand = (message, body) =>
    gateway.createClient().fetchJson("/api/v1/commands", {
      body: { vehicle: TEST_VIN, message, body, caller: "night shift" },
    });
  const time = "2026-03-14T09:26:53+08:00";

  const query = sendCommand("0x80", { time, ids: [9] });
  await device.expect(buildFrame(0x80, `${TIME_HEX} 01 09`));
  await assert.rejects(sendCommand("0x80", { ids: [1] }), { status: 429 });
  await device.send(buildFrame(0x80, `${TIME_HEX} 01 09 1e`, { flag: 0x01 }));
  assert.partialDeepStrictEqual(await query, {
    outcome: "answered",
    answer: { parsed: { body: { parameters: [{ id: 9, value: 30 }] } } },
  });

  const reset = assert.rejects(sendCommand("control", { time, action: "reset" }), { status: 422 });
  await device.expect(buildFrame(0x82, `${TIME_HEX} 03`));
  await device.send(buildErrorReply(0x82));
  await reset;
  const rows = (await gateway.waitForRawFrames(5)).slice(1, 3).map(({ body }) => [body.downlink, body.caller]);
  assert.deepEqual(rows, [[true, "night shift"], [false, "night shift"]]);
});

Deno.test("a platform's reissue does not count towards its link's frame rate, unlike its live reports", async () => {
  // The clock stands still, so a throttled link would never resume.
  await using gateway = await startRegisteredGateway("", { LINK_FRAMES_PER_SECOND_MAX: "100" }, new ManualClock());
  using platform = await gateway.connect();
  await platform.send(buildPlatformLogin());
  await platform.expect(buildSuccessReply(0x05, PLATFORM));
  const repeatFrame = (frame) => Array(3000).fill(frame);
  await platform.send(...repeatFrame(buildFrame(0x03, TIME_HEX + UNITS_2016.vehicle)), buildReport());
  await platform.expect(...repeatFrame(buildSuccessReply(0x03)), buildSuccessReply(0x02));
  assert.ok(!await gateway.getLimitCount("frame_rate"));
  await platform.send(...repeatFrame(buildReport()));
  await waitUntil(async () => assert.equal(await gateway.getLimitCount("frame_rate"), 1));
});
