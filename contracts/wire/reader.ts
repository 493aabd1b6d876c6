import { Buffer } from "node:buffer";
import protobuf from "protobufjs/minimal.js";

/** protobufjs uses a TextDecoder for strings of at least this many bytes. */
const SHORT_TEXT_BYTES = 64;
/** Field 1, length-delimited: the key of a map entry or of an alarm. */
const KEY_TAG = 10;
const KEY_CACHE_SLOTS = 4096;

/** Direct-mapped cache of recently decoded keys, indexed by hash. */
const keyCache = new Array<string>(KEY_CACHE_SLOTS).fill("");

function matchesAscii(text: string, bytes: Uint8Array, start: number, end: number): boolean {
  if (text.length !== end - start) return false;
  for (let offset = start; offset < end; offset++) if (text.charCodeAt(offset - start) !== bytes[offset]) return false;
  return true;
}

/**
 * protobufjs concatenates a short string from 8-character chunks, which V8 must flatten on use and intern when it is a
 * property name. This reader creates a flat string, and returns the same string instance for a repeated key.
 */
export class EnvelopeReader extends protobuf.Reader {
  readonly #buffer: Buffer;

  constructor(bytes: Uint8Array) {
    super(bytes);
    this.#buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  override stringVerify(): string {
    const { buf, pos } = this;
    const start = pos + 1;
    const end = start + buf[pos];
    if (!(buf[pos] < SHORT_TEXT_BYTES && end <= this.len)) return super.stringVerify();
    let bits = 0;
    let hash = 0;
    for (let offset = start; offset < end; offset++) {
      bits |= buf[offset];
      hash = (hash * 31 + buf[offset]) & (KEY_CACHE_SLOTS - 1);
    }
    if (bits > 0x7f) return super.stringVerify();
    this.pos = end;
    if (buf[pos - 1] !== KEY_TAG) return this.#buffer.toString("latin1", start, end);
    if (!matchesAscii(keyCache[hash], buf, start, end)) keyCache[hash] = this.#buffer.toString("latin1", start, end);
    return keyCache[hash];
  }
}
