import assert from "node:assert/strict";
import { profiles, refusalTo, replyTo } from "./mod.ts";
import * as T from "./test_frames.ts";

const { buildFrame, TIME_HEX } = T;
const NOW_MS = Date.parse("2026-12-31T16:00:01.900Z");
/** `NOW_MS` as a binary time in UTC+8. */
const NOW_HEX = "1b0101000001";
const SUCCESS_HEADER = { flag: 1 };
const IN_2025 = { edition: "2025" };
const ECHO_PROFILE = profiles["annex-b"];

Deno.test("the reply to a login has the expected bytes", () => {
  const reply = replyTo(T.LOGIN_FRAME, NOW_MS)!;
  assert.equal(
    T.formatHex(reply),
    "2323" + "0101" + "4c54455354333239363041303030303031" + "01" + "0006" + TIME_HEX + "12",
  );
});

Deno.test("a reply has the time and edition of its request", () => {
  for (const edition of ["2016", "2025"]) {
    for (const command of [1, 2, 3, 4, 5, 6]) {
      const reply = replyTo(buildFrame(command, `${TIME_HEX} 0102`, { edition }), NOW_MS);
      assert.deepEqual(reply, buildFrame(command, TIME_HEX, { edition, flag: 1 }));
    }
  }
});

Deno.test("a heartbeat gets an empty reply, and a time request the server's time in the terminal's zone", () => {
  assert.deepEqual(replyTo(buildFrame(0x07), NOW_MS), buildFrame(0x07, "", SUCCESS_HEADER));
  assert.deepEqual(replyTo(buildFrame(0x08), NOW_MS), buildFrame(0x08, NOW_HEX, SUCCESS_HEADER));
  assert.deepEqual(
    replyTo(buildFrame(0x08, TIME_HEX), NOW_MS, ECHO_PROFILE),
    buildFrame(0x08, NOW_HEX, SUCCESS_HEADER),
  );
  assert.deepEqual(
    replyTo(buildFrame(0x08), NOW_MS, profiles["utc-clock"]),
    buildFrame(0x08, "1a0c1f100001", SUCCESS_HEADER),
  );
});

Deno.test("a request whose time is unreadable gets an unencrypted reply with the server's time", () => {
  assert.deepEqual(
    replyTo(buildFrame(0x02, "00".repeat(16), { encryption: 3 }), NOW_MS),
    buildFrame(0x02, NOW_HEX, { flag: 0x02 }),
  );
  assert.deepEqual(replyTo(buildFrame(0x02, "1a03"), NOW_MS), buildFrame(0x02, NOW_HEX, SUCCESS_HEADER));
});

Deno.test("the echo style returns the request body with the server's time, except for a platform login", () => {
  assert.deepEqual(
    replyTo(buildFrame(0x04, `${TIME_HEX} 0007`), NOW_MS, ECHO_PROFILE),
    buildFrame(0x04, `${NOW_HEX} 0007`, SUCCESS_HEADER),
  );
  const login = buildFrame(0x05, T.PLATFORM_LOGIN_BODY);
  assert.deepEqual(replyTo(login, NOW_MS, ECHO_PROFILE), buildFrame(0x05, TIME_HEX, SUCCESS_HEADER));
  assert.deepEqual(refusalTo(login, NOW_MS, "error", ECHO_PROFILE), buildFrame(0x05, TIME_HEX, { flag: 2 }));
});

Deno.test("a profile can disable replies to reports", () => {
  for (const command of [2, 3]) assert.equal(replyTo(buildFrame(command, TIME_HEX), NOW_MS, ECHO_PROFILE), undefined);
});

Deno.test("replies, downlinks and unknown commands get no reply", () => {
  const replies = [0x00, 0x01, 0x02, 0xff].map((flag) => buildFrame(0x01, TIME_HEX, { flag }));
  const others = [0x09, 0x55, 0x80, 0x81, 0x82, 0xc0].map((command) => buildFrame(command, TIME_HEX));
  for (const wire of [...replies, ...others, buildFrame(0x0a, "0100", IN_2025)]) {
    assert.deepEqual([replyTo(wire, NOW_MS), refusalTo(wire, NOW_MS, "error")], [undefined, undefined]);
  }
});

Deno.test("a rejection uses only the flags that its edition defines", () => {
  const reasons = ["error", "duplicateVin", "unknownVin", "badSignature", "malformed", "decryptionFailed"] as const;
  for (const [edition, flags] of Object.entries({ 2016: [2, 3, 2, 2, 2, 2], 2025: [2, 3, 4, 5, 6, 7] })) {
    assert.deepEqual(
      reasons.map((reason) => refusalTo(buildFrame(0x01, TIME_HEX, { edition }), NOW_MS, reason)),
      flags.map((flag) => buildFrame(0x01, TIME_HEX, { edition, flag })),
    );
  }
});

Deno.test("the reply to an activation is an activation result", () => {
  const activation = buildFrame(0x09, T.ACTIVATION_BODY, IN_2025);
  assert.deepEqual(replyTo(activation, NOW_MS), buildFrame(0x0a, "01 00", IN_2025));
  assert.deepEqual(refusalTo(activation, NOW_MS, "duplicateVin"), buildFrame(0x0a, "02 02", IN_2025));
  assert.deepEqual(refusalTo(activation, NOW_MS, "unknownVin"), buildFrame(0x09, TIME_HEX, { ...IN_2025, flag: 4 }));
});

Deno.test("a key exchange is rejected, and its key is not echoed", () => {
  const exchange = buildFrame(0x0b, T.KEY_EXCHANGE_BODY, IN_2025);
  assert.deepEqual(replyTo(exchange, NOW_MS, ECHO_PROFILE), buildFrame(0x0b, "", { ...IN_2025, flag: 2 }));
});
