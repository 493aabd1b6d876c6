import type { BusContext } from "../settings.ts";
import { getOffsetKey, type TopicPartition } from "./topic_layout.ts";

/** Reports the records that Kafka removed before `group` consumed them. Each record is counted once. */
export function createExpiryReporter({ log, metrics, settings }: BusContext, group: string) {
  const expiredRecords = metrics.counter(
    "vehicle_consumer_expired_records_total",
    "Records that Kafka removed before the group had read them.",
    ["group"],
  );
  expiredRecords.inc({ group }, 0);
  const reportedOffsets = new Map<string, number>();

  /** A negative `committedOffset` means that the group has none. Every removed record then counts as unread. */
  return function reportGap(source: TopicPartition, committedOffset: number, lowOffset: number): void {
    const key = getOffsetKey(source);
    const recordCount = lowOffset - Math.max(committedOffset, reportedOffsets.get(key) ?? 0);
    if (recordCount <= 0) return;
    reportedOffsets.set(key, lowOffset);
    expiredRecords.inc({ group }, recordCount);
    log.error("records_expired_unread", {
      group,
      topic: source.topic.slice(settings.KAFKA_TOPIC_PREFIX.length),
      partition: source.partition,
      records: recordCount,
      ...committedOffset < 0 && { detail: "the group has no offset, so it is new or was deleted" },
    });
  };
}
