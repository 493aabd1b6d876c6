import { Buffer } from "node:buffer";

const SLAB_BYTES = 256 * 1024;

/** Accumulates the frames of one write. A socket may retain the bytes that it is passed, so a slab is never reused. */
export class OutputBuffer {
  bytes: Buffer = Buffer.alloc(0);
  /** Offset of the next frame. A caller that writes to `bytes` directly must advance it. */
  end = 0;
  #start = 0;

  reserve(byteCount: number): void {
    if (this.end + byteCount <= this.bytes.length) return;
    const slab = Buffer.allocUnsafeSlow(Math.max(SLAB_BYTES, 2 * (this.end - this.#start + byteCount)));
    this.end = this.bytes.copy(slab, 0, this.#start, this.end);
    this.#start = 0;
    this.bytes = slab;
  }

  append(frame: Uint8Array): void {
    this.reserve(frame.length);
    this.bytes.set(frame, this.end);
    this.end += frame.length;
  }

  take(): Uint8Array {
    const frames = this.bytes.subarray(this.#start, this.end);
    this.#start = this.end;
    return frames;
  }
}
