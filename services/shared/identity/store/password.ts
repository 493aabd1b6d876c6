import { Buffer } from "node:buffer";
import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 1 };
const MEMORY_MAX_BYTES = 256 * 2 ** 20;
const KEY_BYTES = 32;

function deriveKey(password: Uint8Array, salt: Uint8Array, cost: typeof SCRYPT_COST): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password, salt, KEY_BYTES, { ...cost, maxmem: MEMORY_MAX_BYTES }, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    })
  );
}

/** Strips trailing NULs and spaces, with which platforms pad the 20-byte password field. */
export function normalizePassword(password: string | Uint8Array): Uint8Array {
  const bytes = Buffer.from(password);
  return bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x20) + 1);
}

/** The hash includes its cost parameters, so the cost can increase without invalidating stored hashes. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await deriveKey(normalizePassword(password), salt, SCRYPT_COST);
  const { N, r, p } = SCRYPT_COST;
  return ["scrypt", N, r, p, salt.toString("base64"), key.toString("base64")].join("$");
}

export async function verifyPassword(hash: string, password: Uint8Array): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split("$");
  const derived = await deriveKey(password, Buffer.from(salt, "base64"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64"));
}
