/** A consumer group's position in one partition. The embedded bus has one partition per topic. */
export interface GroupPartition {
  topic: string;
  /** Differs after the topic was deleted and created again. Empty on the embedded bus. */
  topicId: string;
  partition: number;
  /** The first retained offset, and the offset after the last record. */
  low: number;
  high: number;
  /** Negative if the group has no offset here. */
  committed: number;
}

/** Reads and moves the offsets of consumer groups, on either bus. */
export interface OffsetAdmin extends Disposable {
  listPartitions(group: string, topics: readonly string[]): Promise<GroupPartition[]>;
  /** Returns the first offset of each partition that was published at or after `timeMs`, or else its `high`. */
  findOffsetsByTime(partitions: readonly GroupPartition[], timeMs: number): Promise<number[]>;
  hasActiveMember(group: string): Promise<boolean>;
  /** Stores the `committed` of each partition. Rejects if `group` has an active member. */
  commitOffsets(group: string, partitions: readonly GroupPartition[]): Promise<void>;
}
