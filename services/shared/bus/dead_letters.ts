import {
  DEAD_LETTER_TOPIC,
  type DeadLetter,
  decodeDeadLetter,
  decodeEnvelope,
  encodeDeadLetter,
} from "../../../contracts/mod.ts";
import type { RuntimeContext } from "../core/mod.ts";
import { getErrorMessage } from "../util/mod.ts";
import type { Bus, ConsumedRecord } from "./bus.ts";

const DETAIL_MAX_CHARS = 2000;
const KEY_MAX_CHARS = 1000;
/** The `reason` of a marker record, which marks the dead letter at its `partition` and `offset` as replayed. */
const REPLAYED_REASON = "replayed";

export interface StoredDeadLetter extends DeadLetter {
  /** The position on the dead-letter topic, as "partition-offset". */
  id: string;
  replayedTimeMs: number | undefined;
}

const getDeadLetterId = ({ partition, offset }: Pick<ConsumedRecord, "partition" | "offset">) =>
  `${partition}-${offset}`;

function toRecord(deadLetter: DeadLetter) {
  const key = deadLetter.key.slice(0, KEY_MAX_CHARS);
  const value = encodeDeadLetter({ ...deadLetter, key, detail: deadLetter.detail.slice(0, DETAIL_MAX_CHARS) });
  return { topic: DEAD_LETTER_TOPIC, key, value };
}

/**
 * Resolves once `deadLetters` are durable. A dead letter over the bus size limit is published without its `value`,
 * unless `isOnlyCopy` is set, in which case this rejects.
 */
export async function publishDeadLetters(
  { log, metrics }: RuntimeContext,
  bus: Bus,
  deadLetters: readonly DeadLetter[],
  { isOnlyCopy = false } = {},
): Promise<void> {
  if (deadLetters.length === 0) return;
  const rejected = await bus.publish(deadLetters.map(toRecord));
  const withoutPayload = rejected.map(({ record }) =>
    toRecord({ ...decodeDeadLetter(record.value), value: new Uint8Array() })
  );
  const [failure] = isOnlyCopy ? rejected : await bus.publish(withoutPayload);
  if (failure) throw new Error(`The bus rejected a dead letter: ${failure.reason}`);

  const counter = metrics.counter("vehicle_dead_letters_total", "Records sent to the dead-letter topic.", [
    "consumer",
    "reason",
  ]);
  for (const { consumer, reason, detail, topic, partition, offset, key, rawUri } of deadLetters) {
    counter.inc({ consumer, reason });
    log.warn("dead_letter", {
      consumer,
      reason,
      detail: detail.slice(0, DETAIL_MAX_CHARS),
      topic,
      partition,
      offset,
      key: key.slice(0, KEY_MAX_CHARS),
      raw_uri: rawUri,
    });
  }
}

function parseDeadLetterRecord(record: ConsumedRecord): DeadLetter {
  try {
    return decodeDeadLetter(record.value);
  } catch (error) {
    // An undecodable record on the topic is listed too, and does not abort the listing.
    const recordLocation = { ...record, consumer: "", rawUri: "", failedTimeMs: 0 };
    return { ...recordLocation, reason: "unreadable_letter", detail: getErrorMessage(error) };
  }
}

export interface DeadLetterQuery {
  /** Skips dead letters that were published before this time. */
  fromTimeMs?: number;
  signal?: AbortSignal;
}

async function* scanDeadLetterTopic(bus: Bus, query: DeadLetterQuery) {
  for await (const records of bus.read({ ...query, topics: [DEAD_LETTER_TOPIC] })) {
    yield records.map((record) => ({ ...parseDeadLetterRecord(record), id: getDeadLetterId(record) }));
  }
}

/** Yields all dead letters in batches. A replay marker follows its dead letter, so two passes keep memory bounded. */
export async function* readDeadLetters(bus: Bus, query: DeadLetterQuery = {}): AsyncIterable<StoredDeadLetter[]> {
  const replayedTimesMs = new Map<string, number>();
  for await (const deadLetters of scanDeadLetterTopic(bus, query)) {
    for (const marker of deadLetters) {
      if (marker.reason === REPLAYED_REASON) replayedTimesMs.set(getDeadLetterId(marker), marker.failedTimeMs);
    }
  }
  for await (const deadLetters of scanDeadLetterTopic(bus, query)) {
    yield deadLetters.filter(({ reason }) => reason !== REPLAYED_REASON)
      .map((deadLetter) => ({ ...deadLetter, replayedTimeMs: replayedTimesMs.get(deadLetter.id) }));
  }
}

/** Returns the latest `limit` dead letters that match `where`, newest first. */
export async function listRecentDeadLetters(
  bus: Bus,
  { limit, where = () => true, ...query }: DeadLetterQuery & {
    limit: number;
    where?: (deadLetter: StoredDeadLetter) => boolean;
  },
): Promise<StoredDeadLetter[]> {
  let latest: StoredDeadLetter[] = [];
  for await (const deadLetters of readDeadLetters(bus, query)) {
    latest = [...deadLetters.filter(where).reverse(), ...latest]
      .sort((a, b) => b.failedTimeMs - a.failedTimeMs).slice(0, limit);
  }
  return latest;
}

/** Returns why `deadLetter` cannot be replayed and what to do instead, or undefined if it can be replayed. */
export function getReplayBlocker(deadLetter: DeadLetter): string | undefined {
  if (deadLetter.topic === DEAD_LETTER_TOPIC) return "the record is not a decodable dead letter";
  if (deadLetter.value.length === 0) {
    return `the payload is empty${
      deadLetter.rawUri && `. Read the frame with "vehicle-ctl archive cat ${deadLetter.rawUri}"`
    }`;
  }
  try {
    if (decodeEnvelope(deadLetter.value).body.kind !== "retraction") return undefined;
  } catch (error) {
    return `the payload is not a decodable envelope (${getErrorMessage(error)})`;
  }
  return "the payload is a retraction, and replaying it alone would delete the corrected rows. Run the repair again";
}

/** Republishes the original records, then publishes replay markers. Returns the dead letters that the bus rejected. */
export async function replayDeadLetters(
  bus: Bus,
  deadLetters: readonly StoredDeadLetter[],
): Promise<StoredDeadLetter[]> {
  const rejected = new Set<unknown>((await bus.publish(deadLetters)).map(({ record }) => record));
  const markers = deadLetters.filter((deadLetter) => !rejected.has(deadLetter)).map((deadLetter) => {
    const [partition, offset] = deadLetter.id.split("-");
    const recordLocation = { topic: DEAD_LETTER_TOPIC, partition: Number(partition), offset };
    const marker = { reason: REPLAYED_REASON, detail: "", value: new Uint8Array(), failedTimeMs: Date.now() };
    return toRecord({ ...deadLetter, ...recordLocation, ...marker });
  });
  await bus.publish(markers);
  return deadLetters.filter((deadLetter) => rejected.has(deadLetter));
}
