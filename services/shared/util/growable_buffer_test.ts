import assert from "node:assert/strict";
import { GrowableBuffer } from "./growable_buffer.ts";

Deno.test("GrowableBuffer keeps its contents when it grows, and reuses its capacity after it is emptied", () => {
  const buffer = new GrowableBuffer(2);
  buffer.append(Uint8Array.of(1, 2));
  buffer.reserve(1);
  buffer.view.setUint8(buffer.length++, 3);
  assert.deepEqual([buffer.bytes, buffer.storage.length], [Uint8Array.of(1, 2, 3), 4]);
  buffer.append(new Uint8Array(97));
  assert.deepEqual([buffer.bytes.subarray(0, 4), buffer.storage.length], [Uint8Array.of(1, 2, 3, 0), 100]);
  buffer.length = 0;
  buffer.append(Uint8Array.of(9));
  assert.deepEqual([buffer.bytes, buffer.storage.length], [Uint8Array.of(9), 100]);
});
