import { decodeEnvelope, type Envelope } from "../../../contracts/mod.ts";
import {
  type BatchControl,
  type Bus,
  type ConsumedRecord,
  createRetrier,
  isLiveReport,
  publishDeadLetters,
  splitInHalf,
} from "../bus/mod.ts";
import type { RuntimeContext } from "../core/mod.ts";
import { getErrorMessage } from "../util/mod.ts";
import { EarlyReports } from "./early_reports.ts";

/** The store permanently rejects a row of the batch, so retrying cannot succeed. */
export class BadRowError extends Error {
  override name = "BadRowError";
}

/** The interface that a consumer implements. */
export interface EnvelopeSink {
  group: string;
  topics: readonly string[];
  /** Returns a reason from a fixed set, such as "untrusted_time", to skip `envelope`. */
  skip?(envelope: Envelope): string | undefined;
  /**
   * Resolves once `envelopes` are durable. They arrive in bus order, one call at a time, and may be redelivered. Any
   * error other than a bad row is treated as an outage, and the call is retried until it succeeds.
   */
  store(envelopes: Envelope[], control: BatchControl): void | Promise<void>;
  /**
   * If true, `store` receives live reports ahead of a backlog, and so out of bus order. Only the order between a
   * retraction and the envelopes around it is kept.
   */
  storesLiveReportsFirst?: boolean;
  /** How long `store` may wait on purpose before it writes. That wait does not count as a stall. */
  writeIntervalMs?: number;
  /** Returns true for the store's own bad-row errors. A `BadRowError` is always treated as a bad row. */
  isBadRow?(error: unknown): boolean;
}

export type RecordResult =
  | { result: "stored" }
  | { result: "skipped"; reason: string }
  | { result: "dead_lettered"; reason: "unreadable" | "bad_row"; detail: string; rawUri: string };

export interface EnvelopeConsumerProcessor {
  /**
   * Returns each record's result once all are durable. Retries during outages, and rejects only if the signal aborts.
   */
  process(records: readonly ConsumedRecord[], control: BatchControl): Promise<RecordResult[]>;
  /** Stores only the live reports among `records`. All of `records` must be passed to `process` later. */
  storeLiveReports(records: readonly ConsumedRecord[], control: BatchControl): Promise<void>;
}

interface BatchEntry {
  index: number;
  envelope: Envelope;
}

const STORED: RecordResult = { result: "stored" };

const createDeadLetterResult = (reason: "unreadable" | "bad_row", error: unknown, rawUri: string): RecordResult => ({
  result: "dead_lettered",
  reason,
  detail: getErrorMessage(error),
  rawUri,
});

export function createEnvelopeConsumerProcessor(
  context: RuntimeContext,
  bus: Bus,
  sink: EnvelopeSink,
  onFailure?: (error: unknown) => void,
): EnvelopeConsumerProcessor {
  const { group } = sink;
  const retry = createRetrier(context, group, onFailure);
  // Keyed by the assignment's signal: after a rebalance, another member may apply a retraction that this one never sees.
  const earlyReports = new WeakMap<AbortSignal, EarlyReports>();
  const recordCounter = context.metrics.counter(
    "vehicle_consumer_records_total",
    "Records handled: stored, skipped or dead_lettered.",
    ["group", "result", "reason"],
  );

  function decodeAndFilter(records: readonly ConsumedRecord[], results: RecordResult[]): BatchEntry[] {
    const entries: BatchEntry[] = [];
    records.forEach(({ value }, index) => {
      let envelope: Envelope;
      try {
        envelope = decodeEnvelope(value);
      } catch (error) {
        results[index] = createDeadLetterResult("unreadable", error, "");
        return;
      }
      const reason = sink.skip?.(envelope);
      if (reason) results[index] = { result: "skipped", reason };
      else entries.push({ index, envelope });
    });
    return entries;
  }

  /** Stores `entries`. Bisects a rejected batch until each bad row is isolated. */
  async function storeEntries(entries: BatchEntry[], results: RecordResult[], control: BatchControl): Promise<void> {
    const rejection = await retry(control.signal, async () => {
      try {
        await sink.store(entries.map(({ envelope }) => envelope), control);
      } catch (error) {
        if (error instanceof BadRowError || sink.isBadRow?.(error)) return { error };
        throw error;
      }
    });
    if (!rejection) return;
    if (entries.length === 1) {
      results[entries[0].index] = createDeadLetterResult("bad_row", rejection.error, entries[0].envelope.rawUri);
    } else for (const half of splitInHalf(entries)) await storeEntries(half, results, control);
  }

  function countResults(results: RecordResult[]): void {
    for (const reasonResults of Map.groupBy(results, (result) => "reason" in result ? result.reason : "").values()) {
      const [first] = reasonResults;
      recordCounter.inc(
        { group, result: first.result, reason: "reason" in first ? first.reason : "" },
        reasonResults.length,
      );
    }
  }

  async function process(records: readonly ConsumedRecord[], control: BatchControl): Promise<RecordResult[]> {
    const results = new Array<RecordResult>(records.length).fill(STORED);
    const storedEarly = earlyReports.get(control.signal);
    const entries = decodeAndFilter(records, results).filter(({ envelope }) => !storedEarly?.consume(envelope));
    if (entries.length > 0) await storeEntries(entries, results, control);
    const deadLetters = results.flatMap((result, index) =>
      result.result === "dead_lettered"
        ? { ...records[index], ...result, consumer: group, failedTimeMs: Date.now() }
        : []
    );
    await retry(control.signal, () => publishDeadLetters(context, bus, deadLetters));
    countResults(results);
    return results;
  }

  async function storeLiveReports(records: readonly ConsumedRecord[], control: BatchControl): Promise<void> {
    // Skipped and rejected records are counted and dead-lettered when `process` reaches them.
    const exceptions: RecordResult[] = [];
    const nowMs = Date.now();
    const entries = decodeAndFilter(records, exceptions).filter(({ envelope }) => isLiveReport(envelope, nowMs));
    if (entries.length === 0) return;
    await storeEntries(entries, exceptions, control);
    const storedEarly = earlyReports.getOrInsertComputed(control.signal, () => new EarlyReports());
    for (const { index, envelope } of entries) if (!exceptions[index]) storedEarly.add(envelope);
  }

  return { process, storeLiveReports };
}
