import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { buildFrame } from "../../codecs/gb32960/test_frames.ts";
import { service as gb32960 } from "../../services/gb32960-ingest-app/service.ts";
import { service } from "../../services/jt808-ingest-app/service.ts";
import { issueAuthCode } from "../../services/shared/identity/store/mod.ts";
import { ManualClock } from "../support/clock.ts";
import { waitUntil } from "../support/wait_until.ts";
import { AUTH_SECRET, createGatewayFixture } from "../support/gateway.ts";
import { buildAck, buildJt808Frame, buildRegisterBody, PHONE, toAsciiHex } from "../support/wire.ts";

const PHONES = [PHONE, "013800000001", "013800000002"];
/** The gateway's time stands still unless the test calls `gateway.clock.advance`. */
const startRegisteredGateway = (settings) =>
  createGatewayFixture(
    service,
    settings,
    (identity) => identity.enrol(PHONES.map((phone) => ({ phone }))),
    new ManualClock(),
  );
const waitForLimit = (gateway, limit) =>
  waitUntil(async () => assert.ok(await gateway.getLimitCount(limit) > 0, limit));

const buildValidLogin = (phone) =>
  buildJt808Frame(0x0102, toAsciiHex(issueAuthCode(AUTH_SECRET, phone.slice(1), 0)), { phone });

async function connectAndLogIn(gateway, phone = PHONE) {
  const device = await gateway.connect();
  await device.send(buildValidLogin(phone));
  await device.expect(buildAck(0, 0x0102, 0, { phone }));
  return device;
}

Deno.test("the login timeout and the idle timeout close a link and release its resources", async () => {
  await using gateway = await startRegisteredGateway({ LOGIN_DEADLINE_MS: "1500", LINK_IDLE_MS: "5000" });
  using idleDevice = await connectAndLogIn(gateway);
  using unauthenticatedLink = await gateway.connect();
  await unauthenticatedLink.send(Buffer.from("7e0200", "hex"));
  await waitUntil(async () => assert.ok(await gateway.getMetric("vehicle_buffered_bytes") > 0));
  gateway.clock.advance(3000);
  await unauthenticatedLink.expectClose();
  assert.equal(await gateway.getLimitCount("idle"), 0);
  gateway.clock.advance(3000);
  await idleDevice.expectClose();
  assert.deepEqual([await gateway.getLimitCount("login_deadline"), await gateway.getLimitCount("idle")], [1, 1]);
  for (const gauge of ["vehicle_links", "vehicle_sessions", "vehicle_buffered_bytes"]) {
    await waitUntil(async () => assert.equal(await gateway.getMetric(gauge), 0, gauge));
  }
});

Deno.test("at the link limits the oldest unauthenticated link is evicted, never a logged-in device", async () => {
  await using gateway = await startRegisteredGateway({ LINKS_MAX: "3", UNAUTHENTICATED_LINKS_MAX: "1" });
  using first = await connectAndLogIn(gateway);
  using unauthenticatedLink = await gateway.connect();
  using _second = await connectAndLogIn(gateway, PHONES[1]);
  await unauthenticatedLink.expectClose();
  using _third = await connectAndLogIn(gateway, PHONES[2]);
  using excessLink = await gateway.connect();
  await excessLink.expectClose();
  await first.send(buildJt808Frame(0x0002));
  await first.expect(buildAck(0, 0x0002, 0, { serial: 1 }));
  assert.deepEqual([await gateway.getLimitCount("unauthenticated_links"), await gateway.getLimitCount("links")], [
    1,
    1,
  ]);
});

Deno.test("a device over the frame rate is throttled and loses no frame", async () => {
  await using gateway = await startRegisteredGateway({ LINK_FRAMES_PER_SECOND_MAX: "100" });
  using device = await connectAndLogIn(gateway);
  const serials = Array.from({ length: 1100 }, (_, index) => index + 1);
  await device.send(...serials.map((serial) => buildJt808Frame(0x0002, "", { serial })));
  await waitForLimit(gateway, "frame_rate");
  await device.send(buildJt808Frame(0x0002, "", { serial: 1101 }));
  gateway.clock.advance(2000);
  await device.expect(...[...serials, 1101].map((serial) => buildAck(serial, 0x0002, 0, { serial })));
});

Deno.test("a pre-auth flood closes its link after a few frames", async () => {
  await using gateway = await startRegisteredGateway({ UNAUTHENTICATED_BYTES_PER_SECOND_MAX: "10" });
  using unauthenticatedLink = await gateway.connect();
  unauthenticatedLink.socket.write(Buffer.concat(Array(100_000).fill(buildJt808Frame(0x0002))));
  await waitUntil(() => assert.ok(unauthenticatedLink.socket.closed));
  assert.equal(await gateway.getLimitCount("unauthenticated_rate"), 1);
  assert.ok(await gateway.getMetric("vehicle_frames_received_total") < 70);
  using _device = await connectAndLogIn(gateway);
});

Deno.test("above the shared pre-auth limit, input is discarded until the login timeout and a device still logs in", async () => {
  await using gateway = await startRegisteredGateway({
    UNAUTHENTICATED_NOISE_PER_SECOND_MAX: "1",
    LOGIN_DEADLINE_MS: "4000",
  });
  using unauthenticatedLink = await gateway.connect();
  await unauthenticatedLink.send(Buffer.from(("7e" + "41".repeat(30)).repeat(100), "hex"));
  await waitForLimit(gateway, "unauthenticated_noise");
  await unauthenticatedLink.send(
    buildJt808Frame(0x0102, toAsciiHex(issueAuthCode(AUTH_SECRET, PHONES[1].slice(1), 0)), { phone: PHONES[1] }),
  );
  using _device = await connectAndLogIn(gateway);
  gateway.clock.advance(5000);
  await unauthenticatedLink.expectClose();
  const limits = ["unauthenticated_noise", "unauthenticated_rate", "login_deadline"];
  assert.deepEqual(await Promise.all(limits.map(gateway.getLimitCount)), [1, 0, 1]);
  assert.equal(await gateway.getMetric("vehicle_frames_rejected_total"), 8);
});

Deno.test("a device that does not read its replies is paused until it does", async () => {
  await using gateway = await createGatewayFixture(gb32960, { ADMISSION: "open", GB32960_PROFILE: "annex-b" });
  using device = await gateway.connect();
  device.socket.pause();
  // This profile echoes a login in its reply, so large logins soon fill the kernel's socket buffers.
  const login = buildFrame(0x01, `1a030e091a35 0001 ${"30".repeat(20)} fa 32 ${"41".repeat(250 * 50)}`);
  const count = 1500;
  device.socket.write(Buffer.concat(Array(count).fill(login)));
  await waitForLimit(gateway, "unread_replies");
  let receivedBytes = 0;
  device.socket.removeAllListeners("data").on("data", (chunk) => receivedBytes += chunk.length).resume();
  await waitUntil(() => assert.equal(receivedBytes, count * login.length));
});

Deno.test("large incomplete frames cannot exceed BUFFERED_MAX_BYTES", async () => {
  await using gateway = await createGatewayFixture(gb32960, {
    BUFFERED_MAX_BYTES: "200000",
    UNAUTHENTICATED_BYTES_PER_SECOND_MAX: "10000",
  });
  const partialFrame = buildFrame(0x02, "00".repeat(60_000)).subarray(0, -1);
  using first = await gateway.connect();
  await first.send(partialFrame);
  await waitUntil(async () => assert.equal(await gateway.getMetric("vehicle_buffered_bytes"), partialFrame.length));
  using second = await gateway.connect();
  await second.send(partialFrame);
  await second.expectClose();
  assert.equal(await gateway.getMetric("vehicle_buffered_bytes"), partialFrame.length);
});

Deno.test("a fragmented message over REASSEMBLY_MAX_BYTES is dropped, and the link stays open", async () => {
  await using gateway = await startRegisteredGateway({ REASSEMBLY_MAX_BYTES: "2000" });
  using device = await connectAndLogIn(gateway);
  await device.send(buildJt808Frame(0x0801, "00".repeat(1000), { serial: 1, part: [1, 9] }));
  await device.expect(buildAck(1, 0x0801, 0, { serial: 1 }));
  assert.deepEqual([await gateway.getLimitCount("reassembly"), await gateway.getMetric("vehicle_buffered_bytes")], [
    1,
    0,
  ]);
});

Deno.test("an incomplete fragmented message is dropped at REASSEMBLY_DEADLINE_MS", async () => {
  await using gateway = await startRegisteredGateway({ REASSEMBLY_DEADLINE_MS: "100" });
  using device = await connectAndLogIn(gateway);
  await device.send(buildJt808Frame(0x0801, "00".repeat(1000), { serial: 1, part: [1, 9] }));
  await device.expect(buildAck(1, 0x0801, 0, { serial: 1 }));
  gateway.clock.advance(2000);
  assert.equal(await gateway.getMetric("vehicle_frames_rejected_total", "split_deadline"), 1);
  assert.equal(await gateway.getMetric("vehicle_buffered_bytes"), 0);
});

const TWO_ATTEMPT_SETTINGS = { FAILED_LOGINS_PER_MINUTE_MAX: "2", LOGIN_DEADLINE_MS: "3000" };

Deno.test("a link's repeated registrations are stored only up to the attempt limit", async () => {
  await using gateway = await startRegisteredGateway(TWO_ATTEMPT_SETTINGS);
  using device = await gateway.connect();
  await device.send(...Array(50).fill(buildJt808Frame(0x0100, buildRegisterBody())));
  await waitForLimit(gateway, "failed_logins");
  gateway.clock.advance(4000);
  await waitUntil(() => assert.ok(device.socket.closed));
  await gateway.waitForRawFrames(2);
});

Deno.test("after too many failed logins, a link's input is discarded while other devices at its address log in", async () => {
  await using gateway = await startRegisteredGateway(TWO_ATTEMPT_SETTINGS);
  using lockedOutLink = await gateway.connect();
  await lockedOutLink.send(...Array(3).fill(buildJt808Frame(0x0102, toAsciiHex("GUESS"))), buildValidLogin(PHONES[2]));
  await lockedOutLink.expect(buildAck(0, 0x0102, 1, {}), buildAck(0, 0x0102, 1, { serial: 1 }));
  await lockedOutLink.send(buildValidLogin(PHONES[2]));
  using _otherDevice = await connectAndLogIn(gateway, PHONES[1]);
  gateway.clock.advance(4000);
  await lockedOutLink.expectClose();
  const limitCounts = [await gateway.getLimitCount("failed_logins"), await gateway.getLimitCount("login_deadline")];
  assert.deepEqual(limitCounts, [1, 1]);
});

Deno.test("after too many failed logins, a logged-in link is closed, because it has no login timeout", async () => {
  await using gateway = await startRegisteredGateway(TWO_ATTEMPT_SETTINGS);
  using device = await connectAndLogIn(gateway);
  await device.send(...Array(3).fill(buildJt808Frame(0x0102, toAsciiHex("GUESS"))));
  await device.expect(buildAck(0, 0x0102, 1, { serial: 1 }), buildAck(0, 0x0102, 1, { serial: 2 }));
  await device.expectClose();
  assert.equal(await gateway.getLimitCount("login_deadline"), 0);
});

Deno.test("an HTTP body over the limit is rejected and counted", async () => {
  await using gateway = await startRegisteredGateway({ HTTP_BODY_MAX_BYTES: "1024" });
  const response = await fetch(`${gateway.getUrl()}/api/v1/commands`, {
    method: "POST",
    headers: { authorization: "Bearer admin", "content-type": "application/json" },
    body: JSON.stringify({ vehicle: "x".repeat(2000) }),
  });
  assert.equal((await response.json()).status, 413);
  assert.equal(await gateway.getMetric("vehicle_http_problems_total", "413"), 1);
});
