import assert from "node:assert/strict";
import { hashAuthCode, isAuthCodeHash, issueAuthCode, verifyAuthCode } from "./auth_code.ts";

const encodeUtf8 = (text: string) => new TextEncoder().encode(text);

// Deployed terminals store these codes, so they must never change. Expected values: `openssl dgst -sha256 -hmac key`.
Deno.test("auth codes and hashes match the reference HMAC values", () => {
  assert.equal(issueAuthCode("key", "13900000001", 0), "D98C3CBABB7F2199");
  assert.equal(hashAuthCode("key", "13900000001", encodeUtf8("old\0\0")), "9f5ef9.5d369788269af97cbdb1822066a9a84e");
  assert.ok(isAuthCodeHash(hashAuthCode("key", "1", encodeUtf8(""))));
});

Deno.test("verifyAuthCode() accepts only the issued or imported code of the same phone", () => {
  const binding = { authRotation: 2, authCodeHash: hashAuthCode("key", "1", encodeUtf8("old")) };
  const verifyCode = (code: string, phone = "1", secret = "key") =>
    verifyAuthCode(secret, phone, binding, encodeUtf8(code));
  const issued = issueAuthCode("key", "1", 2);
  assert.deepEqual([issued, `${issued}\0\0`, "old", "old\0"].map((code) => verifyCode(code)), [true, true, true, true]);
  for (const code of ["", "\0", "ol", "OLD", issued.slice(1), issueAuthCode("key", "1", 1), binding.authCodeHash]) {
    assert.equal(verifyCode(code), false, code);
  }
  assert.deepEqual([verifyCode("old", "2"), verifyCode(issued, "2"), verifyCode("old", "1", "other")], [
    false,
    false,
    false,
  ]);
  assert.equal(verifyAuthCode("key", "1", undefined, encodeUtf8(issueAuthCode("key", "1", 0))), true);
  assert.equal(verifyAuthCode("key", "1", undefined, encodeUtf8("")), false);
});
