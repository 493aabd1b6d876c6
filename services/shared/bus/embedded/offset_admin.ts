import { UserError } from "../../util/mod.ts";
import type { OffsetAdmin } from "../offset_admin.ts";
import type { BusContext } from "../settings.ts";
import { createConsumerGroups } from "./groups.ts";
import { createRecordLog, openBusDatabase, requireBusFile } from "./record_log.ts";

export function openEmbeddedOffsetAdmin({ settings }: BusContext): OffsetAdmin {
  requireBusFile(settings);
  const db = openBusDatabase(settings.DATA_DIR);
  const log = createRecordLog(db, Date.now);
  const groups = createConsumerGroups(db, log, settings.DATA_DIR);
  return {
    listPartitions: (group, topics) =>
      Promise.try(() => {
        const registeredTopics = groups.listGroups().get(group) ?? [];
        return [...groups.getPositions(group, topics)].map(([topic, offset]) => ({
          topic,
          topicId: "",
          partition: 0,
          low: log.findOffsetByTime(topic, 0),
          high: log.getEndOffset(topic),
          committed: registeredTopics.includes(topic) ? offset : -1,
        }));
      }),
    findOffsetsByTime: (partitions, timeMs) =>
      Promise.try(() => partitions.map(({ topic }) => log.findOffsetByTime(topic, timeMs))),
    hasActiveMember: (group) =>
      Promise.try(() => {
        using lock = groups.openLock(group);
        return !lock.tryLockSync(true);
      }),
    commitOffsets: (group, partitions) =>
      Promise.try(() => {
        using lock = groups.openLock(group);
        if (!lock.tryLockSync(true)) throw new UserError(`The group "${group}" is running.`);
        groups.commitOffsets(group, new Map(partitions.map(({ topic, committed }) => [topic, committed])));
      }),
    [Symbol.dispose]: () => db.close(),
  };
}
