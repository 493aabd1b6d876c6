import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { zstdCompress, zstdDecompress } from "node:zlib";

export const compressZstd = promisify(zstdCompress);
export const decompressZstd = promisify(zstdDecompress);

export const computeSha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}

/** Hashes `value` as JSON with sorted keys, so that property order does not affect the result. */
export const computeCanonicalSha256 = (value: unknown): string => computeSha256(JSON.stringify(value, withSortedKeys));
