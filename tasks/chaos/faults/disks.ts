import { existsSync } from "node:fs";
import { delay } from "../../../services/shared/util/mod.ts";
import type { RecordLocation } from "../harness/archive_files.ts";
import type { SegmentSyncState } from "../harness/process.ts";
import type { GatewayProcess } from "../harness/harness.ts";
import {
  blockBus,
  type FaultContext,
  type FaultInjector,
  killAndRestartService,
  killService,
  waitForBacklog,
  waitForFreshAcknowledgements,
} from "./context.ts";

/** Shorter than any record except a seal, so that truncating a write at this length never hits a record boundary. */
const TORN_MAX_BYTES = 90;
const NO_SPACE_LOG_PATTERN = /No space left on device.*"archive_broken"/;

/** Kills `gateway` during a stalled fsync, and returns the state of its files that have unsynced data. */
async function killInFsync({ random }: FaultContext, gateway: GatewayProcess): Promise<SegmentSyncState[]> {
  const waitForLog = gateway.watchLog();
  gateway.setDiskMode("stall");
  const { files } = JSON.parse(await waitForLog(/"chaos_stalled"/));
  // This delay lets any reply that wrongly precedes the fsync reach its terminal.
  await delay(random.nextInt(100, 400));
  await killService(gateway);
  return files;
}

function discardUnsynced({ path, writtenBytes, syncedBytes, isNameSynced }: SegmentSyncState): number {
  if (isNameSynced) Deno.truncateSync(path, syncedBytes);
  else Deno.removeSync(path);
  return isNameSynced ? writtenBytes - syncedBytes : writtenBytes;
}

function flipByte({ random }: FaultContext, { path, offset, length }: RecordLocation): number {
  const byteIndex = random.nextInt(0, length - 1);
  const bytes = Deno.readFileSync(path);
  bytes[offset + byteIndex] ^= random.nextInt(1, 255);
  Deno.writeFileSync(path, bytes);
  return byteIndex;
}

/** Waits until the gateway's last acknowledged message is in a segment from `fromSequence` on, and locates it. */
function waitUntilArchived(
  { traffic, waitUntil }: FaultContext,
  { name, source, archive }: GatewayProcess,
  fromSequence: number,
) {
  return waitUntil(`an acknowledged record in ${name}'s archive`, () => {
    const message = traffic.lastAcknowledged[source];
    const location = message?.sendCount === 1 && archive.findRecord(message.archivedBytes, fromSequence);
    return location && { message, location };
  });
}

const waitForCheckpoint = ({ waitUntil }: FaultContext, { name, archive }: GatewayProcess, sequence: number) =>
  waitUntil(`${name}'s checkpoint to reach segment ${sequence}`, () => archive.readCheckpoint().sequence >= sequence);

/** Fills the archive disk and waits until each gateway logs ENOSPC. Disposing the result frees the space. */
async function fillArchiveDisk({ harness }: FaultContext): Promise<AsyncDisposable & { method: string }> {
  const { gateways, volumes: { archive } } = harness;
  const logWatchers = gateways.map((gateway) => gateway.watchLog());
  if (archive) await archive.fill();
  else for (const gateway of gateways) gateway.setDiskMode("fill");
  await Promise.all(logWatchers.map((waitForLog) => waitForLog(NO_SPACE_LOG_PATTERN)));
  return {
    method: archive ? "real ENOSPC on a tmpfs" : "injected ENOSPC",
    async [Symbol.asyncDispose]() {
      await archive?.free();
      for (const gateway of gateways) gateway.setDiskMode("normal");
    },
  };
}

async function waitUntilRepliesStop({ traffic, waitUntil }: FaultContext): Promise<void> {
  await waitUntil("replies to stop", async () => {
    const before = traffic.getAcknowledgedCount();
    await delay(1000);
    return traffic.getAcknowledgedCount() === before;
  });
}

export const diskFaults: Record<string, FaultInjector> = {
  async power_cut(context) {
    const discarded = await Promise.all(context.harness.gateways.map(async (gateway) => {
      // The checkpoint is never synced, so a power failure reverts it too.
      await waitForCheckpoint(context, gateway, 1);
      const oldCheckpoint = Deno.readFileSync(gateway.archive.checkpointPath);
      const unsyncedFiles = await killInFsync(context, gateway);
      const bytes = unsyncedFiles.map(discardUnsynced).reduce((sum, byteCount) => sum + byteCount, 0);
      if (bytes === 0) throw new Error(`${gateway.name} had no unsynced bytes`);
      Deno.writeFileSync(gateway.archive.checkpointPath, oldCheckpoint);
      await gateway.start();
      return bytes;
    }));
    return `the three gateways lost ${discarded.join(", ")} unsynced bytes`;
  },

  async torn_tail(context) {
    const gateway = context.random.pick(context.harness.gateways);
    const { path, syncedBytes, writtenBytes } = (await killInFsync(context, gateway)).at(-1)!;
    const remainingBytes = context.random.nextInt(1, Math.min(TORN_MAX_BYTES, writtenBytes - syncedBytes - 1));
    Deno.truncateSync(path, syncedBytes + remainingBytes);
    const { uri, sequence } = gateway.archive.listSegments().find((segment) => segment.path === path)!;
    const waitForLog = gateway.watchLog();
    await gateway.start();
    await waitForLog(new RegExp(`"torn_tail".*"${uri}/${syncedBytes}"`));
    await waitForCheckpoint(context, gateway, sequence + 1);
    return `${gateway.name} reported a torn write of ${remainingBytes} bytes at ${uri}/${syncedBytes}`;
  },

  async flipped_unpublished(context) {
    const gateway = context.random.pick(context.harness.gateways);
    using busBlock = new DisposableStack();
    busBlock.use(await blockBus(context));
    const unreadSequence = await waitForBacklog(context, gateway);
    const { message, location } = await waitUntilArchived(context, gateway, unreadSequence);
    await killService(gateway);
    const byteIndex = flipByte(context, location);
    context.effects.corrupted.push(message);
    context.effects.requiredDeadLetters.add(`relay archive_damage ${location.uri}`);
    busBlock.dispose();
    const waitForLog = gateway.watchLog();
    await gateway.start();
    await waitForLog(new RegExp(`"damaged".*"${location.uri}","bytes":${location.length}\\b`));
    return `byte ${byteIndex} of ${location.uri} changed, and ${gateway.name} reported that record's ${location.length} bytes`;
  },

  flipped_published(context) {
    const gateway = context.random.pick(context.harness.gateways);
    const { archive, source } = gateway;
    // Retention may delete a segment as soon as it is published. The probe then retries with a newer segment.
    return context.waitUntil("a published segment that is retained until it is verified", async () => {
      await waitForCheckpoint(context, gateway, archive.getNewestSequence());
      const { location } = await waitUntilArchived(context, gateway, archive.getNewestSequence());
      await waitForCheckpoint(context, gateway, archive.getNewestSequence() + 1);
      if (!existsSync(location.path)) return false;
      const byteIndex = flipByte(context, location);
      context.effects.allowedDeadLetters.add(`relay archive_damage ${location.uri}`);
      const { code, out, err } = await context.harness.runCtl("archive", "verify", "--source", source);
      if (code === 1 && out.includes(location.uri)) {
        return `byte ${byteIndex} of ${location.uri} changed, and archive verify reported the record`;
      }
      if (existsSync(location.path)) throw new Error(`archive verify missed ${location.uri}: ${out}${err}`);
      return false;
    });
  },

  async lost_checkpoint(context) {
    const gateway = context.random.pick(context.harness.gateways);
    const method = context.random.pick(["removed", "emptied"]);
    await waitForCheckpoint(context, gateway, 1);
    await killService(gateway);
    if (method === "removed") Deno.removeSync(gateway.archive.checkpointPath);
    else Deno.truncateSync(gateway.archive.checkpointPath);
    const segmentCount = gateway.archive.listSegments().length;
    const waitForLog = gateway.watchLog();
    await gateway.start();
    await waitForLog(/"checkpoint_lost"/);
    return `the checkpoint was ${method}, and ${gateway.name} logged checkpoint_lost with ${segmentCount} segments to republish`;
  },

  async archive_disk_full(context) {
    const { gateways, volumes } = context.harness;
    await using fullDisk = await fillArchiveDisk(context);
    await waitForFreshAcknowledgements(context);
    const counts = await Promise.all(
      gateways.map(({ name, getMetric }) =>
        context.waitUntil(
          `${name} to bypass its archive`,
          async () => await getMetric("vehicle_archive_bypassed_records_total") || false,
        )
      ),
    );
    // A simulated ENOSPC does not survive a restart, so the restart is tested only on a tmpfs.
    if (volumes.archive) {
      const gateway = context.random.pick(gateways);
      await killAndRestartService(gateway);
      await waitForFreshAcknowledgements(context, [gateway.source]);
    }
    return `${fullDisk.method}; ${counts.join(", ")} records bypassed the gateways' archives`;
  },

  async disk_full_and_bus_down(context) {
    const { gateways, servers, volumes, history } = context.harness;
    const target = context.random.pick(gateways);
    const waitForLog = target.watchLog();
    const waitForHistoryLog = history.watchLog();
    await using activeFaults = new AsyncDisposableStack();
    const { method } = activeFaults.use(await fillArchiveDisk(context));
    if (volumes.data) {
      await volumes.data.fill();
      activeFaults.defer(volumes.data.free);
    }
    if (volumes.data && servers && !context.harness.tdengine) await waitForHistoryLog(/disk is full|I\/O error/);
    if (servers || !volumes.data) activeFaults.use(await blockBus(context));
    // A locked SQLite bus blocks its writers instead of failing, so that case logs nothing.
    if (servers || volumes.data) await waitForLog(/"archive_and_bus_down"/);
    await waitUntilRepliesStop(context);
    // The gateway's pending records exist only in its memory, so none of them may have been acknowledged.
    await killService(target);
    await activeFaults.disposeAsync();
    await target.start();
    return `${method} and the bus was unavailable; replies stopped, and ${target.name} was killed with pending records`;
  },
};
