import type { Source } from "../../../contracts/mod.ts";
import {
  archiveSettings,
  type ArchiveWriter,
  createGroupCommit,
  createSegmentWriter,
  getArchiveRoot,
  getShardDirectory,
  listSegments,
  listShardDirectories,
  lockArchiveDirectory,
  openSegment,
} from "../archive/mod.ts";
import { busSettings } from "../bus/mod.ts";
import type { RuntimeContext } from "../core/mod.ts";
import type { ServiceLifecycle } from "../host/mod.ts";
import { type Disk, getErrorMessage, localDisk, reserveDescriptors, startPeriodicTask } from "../util/mod.ts";
import { createFailover } from "./failover.ts";
import { startRelayThread } from "./relay/relay_thread.ts";

export const ingestSettings = { ...archiveSettings, ...busSettings };

export type IngestContext =
  & RuntimeContext<typeof ingestSettings>
  & Pick<ServiceLifecycle, "onStop" | "addReadinessCheck">;

export interface ArchiveWriterOptions {
  /** The index of this gateway shard, below `shardCount`. Each shard has its own archive directory and relay. */
  shard?: number;
  shardCount?: number;
  disk?: Disk;
}

const MAINTENANCE_INTERVAL_MS = 1000;
const STALL_TIMEOUT_MS = 10_000;
const STOP_RETRY_MS = 3000;

/** Opens the archive and starts its relay. Call it before opening the listeners, so that it stops after them. */
export async function openArchiveWriter(
  context: IngestContext,
  source: Source,
  options: ArchiveWriterOptions = {},
): Promise<ArchiveWriter> {
  const { shard = 0, shardCount = 1, disk = localDisk } = options;
  const { settings, log } = context;
  const root = getArchiveRoot(settings);
  const directory = getShardDirectory(root, source, shard);
  await using resources = new AsyncDisposableStack();
  resources.use(reserveDescriptors());
  resources.use(await lockArchiveDirectory(directory));
  // A previous run with a higher shard count may have left unpublished frames in the extra shards.
  const orphans = shard === 0
    ? listShardDirectories(root, source).filter((candidate) => candidate.shard >= shardCount)
    : [];
  for (const orphan of orphans) resources.use(await lockArchiveDirectory(orphan));
  for (const lockedDirectory of [directory, ...orphans]) {
    // After a downgrade, fail at startup instead of acknowledging frames behind a segment that the relay cannot read.
    for (const newest of listSegments(lockedDirectory).slice(-1)) openSegment(newest)[Symbol.dispose]();
  }

  const segmentWriter = createSegmentWriter({
    directory,
    disk,
    segmentMaxBytes: settings.ARCHIVE_SEGMENT_BYTES,
    segmentMaxAgeMs: settings.ARCHIVE_SEGMENT_SECONDS * 1000,
  });
  const relay = await startRelayThread(context, { directory, orphans, shardCount }, () => segmentWriter.syncPosition);
  resources.defer(() => relay.stop());
  resources.defer(() => segmentWriter.close());

  const retryController = new AbortController();
  const failover = createFailover(context, {
    archive: (records) => segmentWriter.commit(records).finally(relay.notifySyncPosition),
    publish: relay.publish,
    signal: retryController.signal,
  });
  const groupCommit = createGroupCommit(context, failover.storeGroup);
  resources.defer(async () => {
    const timer = setTimeout(() => retryController.abort(), STOP_RETRY_MS);
    await groupCommit.waitUntilIdle().finally(() => clearTimeout(timer));
  });

  groupCommit.scheduleFlush();
  await groupCommit.waitUntilIdle();
  const runMaintenance = () =>
    (segmentWriter.isRotationDue || failover.archiveError !== undefined) && groupCommit.scheduleFlush();
  resources.defer(
    startPeriodicTask(MAINTENANCE_INTERVAL_MS, runMaintenance, (error) => log.error("upkeep_failed", { error })),
  );

  context.addReadinessCheck("archive", async () => {
    if (groupCommit.getCommitElapsedMs() > STALL_TIMEOUT_MS) {
      throw new Error(`The current commit has been pending for more than ${STALL_TIMEOUT_MS / 1000} s`);
    }
    const { archiveError } = failover;
    if (archiveError === undefined) return;
    await relay.ping().catch((error) => {
      throw new Error(`Both the archive (${archiveError}) and the bus (${getErrorMessage(error)}) are unavailable`);
    });
  });
  const ownedResources = resources.move();
  context.onStop(() => ownedResources.disposeAsync());
  return groupCommit;
}
