/** A reusable byte buffer that at least doubles its capacity when it grows. */
export class GrowableBuffer {
  /** The backing storage, including unused capacity. `reserve` may replace it and `view`, so read both after it. */
  storage: Uint8Array;
  view: DataView;
  /** The number of bytes in use. A caller that writes to `storage` advances it, and 0 empties the buffer. */
  length = 0;

  constructor(capacityBytes = 0) {
    this.storage = new Uint8Array(capacityBytes);
    this.view = new DataView(this.storage.buffer);
  }

  /** The bytes in use, without a copy. Valid until the next write. */
  get bytes(): Uint8Array {
    return this.storage.subarray(0, this.length);
  }

  /** Ensures capacity for `byteCount` more bytes after `length`. */
  reserve(byteCount: number): void {
    if (this.length + byteCount > this.storage.length) this.#grow(this.length + byteCount);
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.storage.set(bytes, this.length);
    this.length += bytes.length;
  }

  #grow(requiredBytes: number): void {
    const storage = new Uint8Array(Math.max(requiredBytes, 2 * this.storage.length));
    storage.set(this.bytes);
    this.storage = storage;
    this.view = new DataView(storage.buffer);
  }
}
