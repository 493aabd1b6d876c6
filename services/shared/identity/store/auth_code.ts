import { Buffer } from "node:buffer";
import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import type { Binding } from "./binding.ts";

export const authSettings = {
  JT808_AUTH_SECRET: z.string().describe(
    "Secret for JT/T 808 auth codes (鉴权码): 32 or more random characters, the same on every node. " +
      "Changing it revokes every code.",
  ),
};

// Terminals store the code in a small buffer, and some accept only letters and digits.
const CODE_LENGTH = 16;
const HASH_LENGTH = 32;
const KEY_ID_LENGTH = 6;

const computeHmac = (secret: string, purpose: string, data: Uint8Array | string = "") =>
  createHmac("sha256", secret).update(`${purpose}\0`).update(data).digest("hex");

function stripPadding(code: Uint8Array): Uint8Array {
  return code.subarray(0, code.findLastIndex((byte) => byte !== 0) + 1);
}

const isEqualConstantTime = (a: Uint8Array, b: Uint8Array) => a.length === b.length && timingSafeEqual(a, b);

export function issueAuthCode(secret: string, deviceId: string, rotation: number): string {
  return computeHmac(secret, `issue\0${deviceId}`, String(rotation)).slice(0, CODE_LENGTH).toUpperCase();
}

let cachedKeyId = { secret: "", id: "" };

/** Every hash begins with this id, which distinguishes a hash made with a different `secret` from a wrong code. */
export function computeAuthKeyId(secret: string): string {
  if (cachedKeyId.secret !== secret || !cachedKeyId.id) {
    cachedKeyId = { secret, id: computeHmac(secret, "key").slice(0, KEY_ID_LENGTH) };
  }
  return cachedKeyId.id;
}

/** Uses an HMAC, because other platforms' codes are often short enough to brute-force from an unkeyed hash. */
export function hashAuthCode(secret: string, deviceId: string, code: Uint8Array): string {
  const digest = computeHmac(secret, `hash\0${deviceId}`, stripPadding(code)).slice(0, HASH_LENGTH);
  return `${computeAuthKeyId(secret)}.${digest}`;
}

export const isAuthCodeHash = (text: string): boolean => /^[0-9a-f]{6}\.[0-9a-f]{32}$/.test(text);

/** True if `code` is the currently issued code, or the imported or adopted one. Ignores the adoption window. */
export function verifyAuthCode(
  secret: string,
  deviceId: string,
  binding: Pick<Binding, "authRotation" | "authCodeHash"> | undefined,
  code: Uint8Array,
): boolean {
  const issued = issueAuthCode(secret, deviceId, binding?.authRotation ?? 0);
  if (isEqualConstantTime(Buffer.from(issued), stripPadding(code))) return true;
  if (!binding?.authCodeHash) return false;
  return isEqualConstantTime(Buffer.from(binding.authCodeHash), Buffer.from(hashAuthCode(secret, deviceId, code)));
}
