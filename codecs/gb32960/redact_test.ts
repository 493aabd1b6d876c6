import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { redact } from "./mod.ts";
import * as T from "./test_frames.ts";

const { encodeAsciiHex, buildFrame, TIME_HEX } = T;
const IN_2025 = { edition: "2025" };

const zeroSecrets = (bodyHex: string, ...secrets: string[]) =>
  secrets.reduce((hex, secret) => hex.replace(encodeAsciiHex(secret), "00".repeat(secret.length)), bodyHex);

Deno.test("a frame without secrets is returned unchanged", () => {
  const framesWithoutSecrets = [
    buildFrame(0x05, TIME_HEX, { flag: 1 }),
    buildFrame(0x82, `${TIME_HEX} 03`),
    buildFrame(0x02, "ff", { encryption: 3 }),
  ];
  for (const wire of [T.LOGIN_FRAME, T.FULL_REPORT_2025, buildFrame(0x01, "00"), ...framesWithoutSecrets]) {
    assert.equal(redact(wire), wire);
  }
});

Deno.test("a platform password is zeroed in a copy of the login and of its echo", () => {
  for (const flag of [0xfe, 0x01]) {
    const wire = Buffer.from(buildFrame(0x05, T.PLATFORM_LOGIN_BODY, { flag }));
    assert.deepEqual(redact(wire), buildFrame(0x05, zeroSecrets(T.PLATFORM_LOGIN_BODY, "open-sesame"), { flag }));
    assert.ok(wire.includes("open-sesame"));
  }
});

Deno.test("exchanged keys and upgrade credentials are zeroed", () => {
  assert.deepEqual(
    redact(buildFrame(0x0b, T.KEY_EXCHANGE_BODY, IN_2025)),
    buildFrame(0x0b, T.KEY_EXCHANGE_BODY.replace("deadbeef", "00000000"), IN_2025),
  );
  assert.deepEqual(
    redact(buildFrame(0x82, T.UPGRADE_BODY)),
    buildFrame(0x82, zeroSecrets(T.UPGRADE_BODY, "hunter2", "ftp://u:hunter3@host/fw")),
  );
  const urlFirst = "ftp://h/f;cmnet;dial;hunter2;192.0.2.1;21;MAKR;1;2;30";
  assert.deepEqual(
    redact(buildFrame(0x82, `${TIME_HEX} 01 ${encodeAsciiHex(urlFirst)}`)),
    buildFrame(0x82, `${TIME_HEX} 01 ${encodeAsciiHex("", urlFirst.length)}`),
  );
});

Deno.test("an undecodable or encrypted frame that can contain secrets is reduced to its header", () => {
  const truncatedBody = `${TIME_HEX} 0001 ${encodeAsciiHex("forwarder", 12)} ${encodeAsciiHex("open-sesame")}`;
  assert.deepEqual(redact(buildFrame(0x05, truncatedBody)), buildFrame(0x05));
  assert.deepEqual(redact(buildFrame(0x05, truncatedBody, { flag: 1 })), buildFrame(0x05, "", { flag: 1 }));
  assert.deepEqual(
    redact(buildFrame(0x05, T.PLATFORM_LOGIN_BODY, { encryption: 3 })),
    buildFrame(0x05, "", { encryption: 3 }),
  );
  assert.deepEqual(redact(buildFrame(0x05, T.PLATFORM_LOGIN_BODY).with(30, 0x55)), buildFrame(0x05));
  assert.deepEqual(redact(buildFrame(0x0b, T.KEY_EXCHANGE_BODY)), buildFrame(0x0b));
});
