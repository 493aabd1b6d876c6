import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { inTransaction } from "../../storage/sql/mod.ts";
import { getErrorMessage } from "../../util/mod.ts";
import type { RecordLog, TopicPositions } from "./record_log.ts";

/** The committed offsets of consumer groups, and the lock that elects each group's active member. */
export function createConsumerGroups(db: DatabaseSync, log: RecordLog, dataDir: string) {
  const insertGroup = db.prepare("INSERT INTO group_offsets VALUES (?, ?, 0) ON CONFLICT DO NOTHING");
  const selectOffset = db.prepare("SELECT next_offset FROM group_offsets WHERE group_name = ? AND topic = ?");
  const updateOffset = db.prepare("UPDATE group_offsets SET next_offset = ? WHERE group_name = ? AND topic = ?");
  const busyTimeoutMs = db.prepare("PRAGMA busy_timeout").get()?.timeout;

  const getPositions = (group: string, topics: readonly string[]): TopicPositions =>
    new Map(topics.map((topic) => [topic, Number(selectOffset.get(group, topic)?.next_offset ?? 0)]));

  function getLag(group: string, topics: readonly string[]): number {
    return [...getPositions(group, topics)]
      .reduce(
        (sum, [topic, offset]) => sum - Math.max(offset, log.findOffsetByTime(topic, 0)) + log.getEndOffset(topic),
        0,
      );
  }

  /** After registration, retention keeps the records that `group` has not consumed. */
  function registerGroup(group: string, topics: readonly string[]): void {
    inTransaction(db, () => topics.forEach((topic) => insertGroup.run(group, topic)));
  }

  function commitOffsets(group: string, nextOffsets: TopicPositions): void {
    inTransaction(db, () => nextOffsets.forEach((offset, topic) => updateOffset.run(offset, group, topic)));
  }

  /** Returns false if another process holds the write lock. Waiting would block this thread, and the caller retries. */
  function tryCommit(group: string, nextOffsets: TopicPositions): boolean {
    // A commit lost in a power failure only causes redelivery, so it is not worth an fsync.
    db.exec("PRAGMA synchronous = NORMAL; PRAGMA busy_timeout = 0");
    try {
      commitOffsets(group, nextOffsets);
      return true;
    } catch (error) {
      if (getErrorMessage(error).includes("database is locked")) return false;
      throw error;
    } finally {
      db.exec(`PRAGMA synchronous = FULL; PRAGMA busy_timeout = ${busyTimeoutMs}`);
    }
  }

  /** The active member locks this file. Unlike a lease, the lock is released as soon as its process exits. */
  function openLock(group: string): Deno.FsFile {
    const lockDirectory = join(dataDir, "bus-groups");
    Deno.mkdirSync(lockDirectory, { recursive: true });
    return Deno.openSync(join(lockDirectory, `${encodeURIComponent(group)}.lock`), { create: true, write: true });
  }

  function listGroups(): Map<string, string[]> {
    const rows = db.prepare("SELECT group_name, json_group_array(topic) AS topics FROM group_offsets GROUP BY 1").all();
    return new Map(rows.map((row) => [String(row.group_name), JSON.parse(String(row.topics))]));
  }

  /** Returns false, and changes nothing, if `group` has an active member. */
  function deleteGroup(group: string): boolean {
    using lock = openLock(group);
    if (!lock.tryLockSync(true)) return false;
    db.prepare("DELETE FROM group_offsets WHERE group_name = ?").run(group);
    return true;
  }

  return { getPositions, getLag, registerGroup, commitOffsets, tryCommit, openLock, listGroups, deleteGroup };
}

export type ConsumerGroups = ReturnType<typeof createConsumerGroups>;
