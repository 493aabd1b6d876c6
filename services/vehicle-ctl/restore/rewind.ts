// Moves consumer groups back to a restore point, so that their restored stores consume everything since the backup.
import type { GroupPartition, OffsetAdmin } from "../../shared/bus/mod.ts";
import { formatCount, UserError } from "../../shared/util/mod.ts";
import {
  type GroupName,
  resolveRestorePoint,
  type RestorePoint,
  type RestorePointOptions,
  type SavedOffsets,
  TOPICS_BY_GROUP,
  withOffsetAdmin,
} from "./offsets_file.ts";

export interface RewindOptions extends RestorePointOptions {
  allowPartial?: boolean;
  dryRun?: boolean;
}

interface RewindTarget {
  partition: GroupPartition;
  offset: number;
  /** Describes the records that the store needs and the bus lacks. */
  loss?: string;
}

function getSavedTarget(partition: GroupPartition, groupOffsets: SavedOffsets): RewindTarget {
  const { topic, topicId, low, high } = partition;
  const saved = groupOffsets.find((entry) => entry.topic === topic && entry.partition === partition.partition);
  if (saved && (saved.topic_id !== topicId || saved.offset > high)) {
    return { partition, offset: low, loss: "the topic was created again, or the offsets file is from another bus" };
  }
  const offset = saved?.offset ?? 0;
  if (offset >= low) return { partition, offset };
  return {
    partition,
    offset: low,
    loss: `${formatCount(low - offset, "record")} expired (offsets ${offset} to ${low - 1})`,
  };
}

async function findTargets(
  admin: OffsetAdmin,
  group: GroupName,
  { timeMs, offsets }: RestorePoint,
): Promise<RewindTarget[]> {
  const partitions = await admin.listPartitions(group, TOPICS_BY_GROUP[group]);
  if (offsets) {
    const groupOffsets = offsets.filter((entry) => entry.group === group);
    return partitions.map((partition) => getSavedTarget(partition, groupOffsets));
  }
  if (timeMs === 0) return partitions.map((partition) => ({ partition, offset: partition.low }));
  return (await admin.findOffsetsByTime(partitions, timeMs)).map((offset, index) => {
    const partition = partitions[index];
    // An expired record's time is unknown. Only a retained record from before `timeMs` proves that none is needed.
    const mayLackRecords = partition.low > 0 && offset <= partition.low;
    return { partition, offset, loss: mayLackRecords ? "records since --from may have expired" : undefined };
  });
}

export function rewindGroups(groups: GroupName[], options: RewindOptions): Promise<void> {
  return withOffsetAdmin(async (admin, calendar) => {
    const restorePoint = resolveRestorePoint(options, calendar);
    const targetsByGroup = new Map<GroupName, RewindTarget[]>();
    for (const group of groups) {
      targetsByGroup.set(group, await findTargets(admin, group, restorePoint));
      if (!options.dryRun && await admin.hasActiveMember(group)) {
        throw new UserError(`Nothing was changed, because ${group} is running. Stop every instance first.`);
      }
    }
    const losses = [...targetsByGroup].flatMap(([group, targets]) =>
      targets.flatMap(({ partition: { topic, partition }, loss }) =>
        loss ? `${group}, ${topic}/${partition}: ${loss}.` : []
      )
    );
    for (const loss of losses) console.error(loss);
    if (losses.length > 0 && !options.allowPartial) {
      throw new UserError(
        "Nothing was changed, because the bus does not hold everything since the backup. " +
          'Pass --allow-partial, and then fill the gap with "archive replay" on each gateway.',
      );
    }
    for (const [group, targets] of targetsByGroup) {
      // Never move forwards, which would skip records. A group without an offset starts at the oldest record anyway.
      const moves = targets.filter(({ partition, offset }) => offset < partition.committed);
      const recordCount = moves.reduce((sum, { partition, offset }) => sum + partition.committed - offset, 0);
      if (moves.length > 0 && !options.dryRun) {
        await admin.commitOffsets(group, moves.map(({ partition, offset }) => ({ ...partition, committed: offset })));
      }
      console.log(`${group}: ${options.dryRun ? "would rewind" : "rewound"} by ${formatCount(recordCount, "record")}.`);
    }
  });
}
