// PRIVATE API: protobufjs. This module is the only user of its private members, and checks at load that they exist.
// docs/architecture.md explains why they are needed.
import protobuf from "protobufjs/minimal.js";

/** Below this many UTF-16 units, a loop over the characters is faster than `TextEncoder.encodeInto`. */
const SHORT_TEXT_UNITS = 40;
const UTF8_BYTES_PER_UNIT = 3;
const VARINT_MAX_BYTES = 5;
const SLAB_BYTES = 64 * 1024;

const encoder = new TextEncoder();

/** The private members of `protobuf.Writer` in the version that deno.json pins. */
interface WriterInternals {
  buf: Uint8Array;
  pos: number;
  _reserve(bytes: number): void;
  /** Writes the varint `length` at `offset`, for content that was written at `offset + 1`. */
  _delim(offset: number, length: number): this;
}

/** Throws if `writer` lacks a member of `WriterInternals`. */
export function requireWriterInternals(writer: object): void {
  const missing = ["buf", "pos", "_reserve", "_delim"].filter((name) => !(name in writer));
  if (missing.length === 0) return;
  throw new Error(
    `protobufjs Writer lacks the private members ${missing.join(", ")}. ` +
      "Use the version in deno.json, or update contracts/wire/protobufjs_internals.ts.",
  );
}

requireWriterInternals(new protobuf.Writer());

const Writer = protobuf.Writer as unknown as new () => protobuf.Writer & WriterInternals;

/**
 * A reusable writer. The protobufjs writer is slower for strings, and encodes a lone surrogate as invalid UTF-8, which
 * makes a reader reject the entire message.
 */
export class EnvelopeWriter extends Writer {
  #slab = new Uint8Array();
  #slabUsedBytes = 0;

  get writtenBytes(): number {
    return this.pos;
  }

  /** Discards the bytes after the first `length`. */
  truncate(length: number): void {
    this.pos = length;
  }

  /** True if a large message has grown the buffer beyond the size that is worth reusing. */
  get isOversized(): boolean {
    return this.buf.length > 4 * SLAB_BYTES;
  }

  override string(text: string): this {
    const unitCount = text.length;
    this._reserve(VARINT_MAX_BYTES + UTF8_BYTES_PER_UNIT * unitCount);
    const { buf, pos } = this;
    if (unitCount < SHORT_TEXT_UNITS) {
      let bits = 0;
      for (let index = 0; index < unitCount; index++) bits |= buf[pos + 1 + index] = text.charCodeAt(index);
      if (bits < 0x80) return this._delim(pos, unitCount);
    }
    return this._delim(pos, encoder.encodeInto(text, buf.subarray(pos + 1)).written);
  }

  /** Returns a copy of the written bytes. Copies share slabs, because an allocation costs more than encoding. */
  copyBytes(): Uint8Array {
    const { pos } = this;
    if (this.#slabUsedBytes + pos > this.#slab.length) {
      this.#slab = new Uint8Array(Math.max(pos, SLAB_BYTES));
      this.#slabUsedBytes = 0;
    }
    this.finishInto(this.#slab, this.#slabUsedBytes);
    return this.#slab.subarray(this.#slabUsedBytes, this.#slabUsedBytes += pos);
  }
}
