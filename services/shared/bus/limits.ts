import type { BusRecord, RejectedRecord } from "./bus.ts";

/**
 * Fits the largest JT/T 808 message that is reassembled by default: 1 MiB, which escaping can double, plus 2 MiB of hex
 * in its parsed JSON. Both bus implementations have this limit, so they accept the same records.
 */
export const RECORD_MAX_BYTES = 5_000_000;
/** The topic's `max.message.bytes`. It allows for framing, and for incompressible data that compression enlarges. */
export const TOPIC_MESSAGE_MAX_BYTES = 5 * 2 ** 20;
/** The maximum number of records per call of a subscriber. */
export const DELIVERY_MAX_RECORDS = 5000;
/** The uncompressed size of the records of one call. It is exceeded by at most one batch. */
export const DELIVERY_MAX_BYTES = 8 << 20;

// Below Kafka's default limit of 1,048,588, which an externally created topic may have. A larger record is sent alone.
const BATCH_LIMITS = { bytes: 1_000_000, records: 2500 };
const FRAMING_MAX_BYTES = 32;

/** An upper bound, since a UTF-16 unit takes at most 3 bytes. Measuring each key exactly would cost more. */
export const estimateRecordBytes = ({ key, value }: BusRecord): number =>
  key.length * 3 + value.length + FRAMING_MAX_BYTES;

export const rejectAsTooLarge = (record: BusRecord): RejectedRecord => ({ record, reason: "too_large" });

export const isRecordTooLarge = ({ key, value }: BusRecord): boolean => key.length + value.length > RECORD_MAX_BYTES;

/** True if `record` can be added to a batch of `count` records and `bytes` bytes. */
export const fitsBatch = (record: BusRecord, count: number, bytes: number): boolean =>
  count === 0 || count < BATCH_LIMITS.records && bytes + estimateRecordBytes(record) <= BATCH_LIMITS.bytes;

/** Splits `records`, in order, into batches within the limits. Records over RECORD_MAX_BYTES are rejected. */
export function splitIntoBatches(records: Iterable<BusRecord>): { batches: BusRecord[][]; rejected: RejectedRecord[] } {
  const batches: BusRecord[][] = [];
  const rejected: RejectedRecord[] = [];
  let batch: BusRecord[] | undefined;
  let batchBytes = 0;
  for (const record of records) {
    if (isRecordTooLarge(record)) {
      rejected.push(rejectAsTooLarge(record));
      continue;
    }
    if (!batch || !fitsBatch(record, batch.length, batchBytes)) {
      batches.push(batch = []);
      batchBytes = 0;
    }
    batch.push(record);
    batchBytes += estimateRecordBytes(record);
  }
  return { batches, rejected };
}

export function splitInHalf<Item>(items: readonly Item[]): Item[][] {
  const middle = items.length >> 1;
  return [items.slice(0, middle), items.slice(middle)];
}
