// The message bus, on Kafka or on an embedded SQLite log, and its dead letters.
import { requireEmbedded } from "../core/mod.ts";
import type { Bus } from "./bus.ts";
import { openEmbeddedBus } from "./embedded/mod.ts";
import { openEmbeddedOffsetAdmin } from "./embedded/offset_admin.ts";
import { openKafkaBus } from "./kafka/mod.ts";
import { openKafkaOffsetAdmin } from "./kafka/offset_admin.ts";
import type { OffsetAdmin } from "./offset_admin.ts";
import type { BusContext } from "./settings.ts";

export type * from "./bus.ts";
export type * from "./offset_admin.ts";
export { RECORD_MAX_BYTES, splitInHalf, TOPIC_MESSAGE_MAX_BYTES } from "./limits.ts";
export { type BusContext, busSettings } from "./settings.ts";
export {
  getReplayBlocker,
  listRecentDeadLetters,
  publishDeadLetters,
  readDeadLetters,
  replayDeadLetters,
  type StoredDeadLetter,
} from "./dead_letters.ts";
export { isLiveReport } from "./read_ahead.ts";
export { createRetrier } from "./deliver.ts";
export { type ConsumerGroups, createConsumerGroups } from "./embedded/groups.ts";
export { createRecordLog, openBusDatabase, requireBusFile } from "./embedded/record_log.ts";
export { createKafkaClientFactory, hasKafkaErrorType, toKafkaError } from "./kafka/client.ts";

/** Opens Kafka when `KAFKA_BROKERS` is set, otherwise the embedded log. */
export function openBus(context: BusContext): Bus {
  const brokers = context.settings.KAFKA_BROKERS;
  if (brokers) return openKafkaBus(context, brokers);
  requireEmbedded(context.settings, "KAFKA_BROKERS");
  return openEmbeddedBus(context);
}

export function openOffsetAdmin(context: BusContext): OffsetAdmin {
  const brokers = context.settings.KAFKA_BROKERS;
  return brokers ? openKafkaOffsetAdmin(context, brokers) : openEmbeddedOffsetAdmin(context);
}
