/** A buffer pool like Node's. Allocating an ArrayBuffer takes several times as long as encoding a report. */

const POOL_BYTES = 16 * 1024;
let buffer = new ArrayBuffer(POOL_BYTES);

/** Write into `bytes` from the offset `usedBytes`, then call `takePooledBytes` with the end offset. */
export const bufferPool = { bytes: new Uint8Array(buffer), usedBytes: 0 };

function replacePool(size: number): void {
  buffer = new ArrayBuffer(size);
  bufferPool.bytes = new Uint8Array(buffer);
  bufferPool.usedBytes = 0;
}

/** Ensures that `size` bytes are free. May replace `bufferPool.bytes`. */
export function ensurePoolCapacity(size: number): void {
  if (bufferPool.usedBytes + size > bufferPool.bytes.length) replacePool(Math.max(POOL_BYTES, size));
}

export function takePooledBytes(end: number): Uint8Array<ArrayBuffer> {
  const view = new Uint8Array(buffer, bufferPool.usedBytes, end - bufferPool.usedBytes);
  bufferPool.usedBytes = end;
  if (bufferPool.bytes.length > POOL_BYTES) replacePool(POOL_BYTES);
  return view;
}

/** For small, short-lived copies only: each result keeps its entire pool buffer from being garbage-collected. */
export function copyToPool(source: Uint8Array, start: number, end: number): Uint8Array<ArrayBuffer> {
  ensurePoolCapacity(end - start);
  const { bytes } = bufferPool;
  let targetOffset = bufferPool.usedBytes;
  for (let sourceOffset = start; sourceOffset < end; sourceOffset++) bytes[targetOffset++] = source[sourceOffset];
  return takePooledBytes(targetOffset);
}
