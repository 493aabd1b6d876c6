// PRIVATE API: kafkajs. Uses its Encoder to write a "Record Batch", as the message format chapter of Kafka's
// documentation defines it.
import type { Buffer } from "node:buffer";
import { crc32c } from "@platformatic/wasm-utils/bundled";
import Encoder from "kafkajs/src/protocol/encoder.js";
import type { PackedRecords } from "../record_packer.ts";
import { requireMembers } from "./require_members.ts";

const MAGIC = 2;
const UNSET = -1;

requireMembers("Encoder", new Encoder(), [
  "buffer",
  "writeInt8",
  "writeInt16",
  "writeInt32",
  "writeUInt32",
  "writeInt64",
  "writeBuffer",
  "writeBytes",
]);

/** Encodes one partition's records, all with the timestamp `timeMs`. */
export function encodeRecordBatch({ codec, count, bytes }: PackedRecords, timeMs: number): Buffer {
  const { buffer: checksummedBytes } = new Encoder()
    .writeInt16(codec.id).writeInt32(count - 1)
    .writeInt64(timeMs).writeInt64(timeMs)
    // The producer id, epoch and base sequence, which only an idempotent producer sets.
    .writeInt64(UNSET).writeInt16(UNSET).writeInt32(UNSET)
    .writeInt32(count).writeBuffer(bytes);
  // The broker sets the leader epoch and the base offset.
  const batch = new Encoder().writeInt32(UNSET).writeInt8(MAGIC).writeUInt32(crc32c(checksummedBytes)).writeBuffer(
    checksummedBytes,
  );
  return new Encoder().writeInt64(0).writeBytes(batch.buffer).buffer;
}
