// PRIVATE API: kafkajs. Its public partitioner needs topic metadata, and records are partitioned before that is known.
import murmur2 from "kafkajs/src/producer/partitioners/default/murmur2.js";
import { createPatchError } from "./require_members.ts";

// A test vector of the Java client's Utils.murmur2.
if (typeof murmur2 !== "function" || murmur2("foobar") !== -790332482) {
  throw createPatchError("has no murmur2 function that matches the Java client");
}

/** Returns the Java client's non-negative hash of a record key. The partition is the hash modulo the partition count. */
export const hashRecordKey = (key: string): number => murmur2(key) & 0x7fffffff;
