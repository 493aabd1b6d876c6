import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { lockStoreDirectory } from "../shared/consumer/mod.ts";
import { createClockFile, createRetentionClock, type RuntimeContext } from "../shared/core/mod.ts";
import { HttpProblem } from "../shared/http/mod.ts";
import {
  DAY_MS,
  type Disk,
  getFutureThresholdMs,
  ignoreNotFound,
  isPlausibleTime,
  localDisk,
  syncFile,
} from "../shared/util/mod.ts";
import type { ArchivedFrame } from "./block.ts";
import { listRawFiles, type RawFile, readBlock, scanFile } from "./files.ts";
import { type FrameIndex, openFrameIndex } from "./frame_index.ts";
import type { rawArchiveSettings } from "./settings.ts";
import { createRawFileWriter } from "./writer.ts";

type StoreContext = RuntimeContext<typeof rawArchiveSettings>;
export type RawStore = Awaited<ReturnType<typeof openRawStore>>;

const FILE_MAX_BYTES = 64 * 2 ** 20;
/** Retention removes complete files, so a small RAW_ARCHIVE_MAX_BYTES also reduces the file size. */
const MIN_FILES_PER_SIZE_LIMIT = 16;

export const getRawArchiveDirectory = ({ settings }: StoreContext): string =>
  resolve(settings.RAW_ARCHIVE_DIR ?? join(settings.DATA_DIR, "raw-archive"));

/** Reconciles `index` with `directory` after a crash, a restore or the loss of the index. */
async function reconcileIndex(
  directory: string,
  index: FrameIndex,
  onCorruption: (name: string, position: number) => void,
) {
  const sizes = new Map(listRawFiles(directory).map(({ name }) => [name, Deno.statSync(join(directory, name)).size]));
  for (const file of index.listFiles()) if ((sizes.get(file.name) ?? -1) < file.bytes) index.removeFile(file);
  const indexed = new Map(index.listFiles().map(({ name, bytes }) => [name, bytes]));
  for (const file of listRawFiles(directory)) {
    const [indexedBytes, size] = [indexed.get(file.name), sizes.get(file.name)!];
    if (indexedBytes === size) continue;
    // The previous writer may have crashed before its fsync, and indexed frames are treated as durable.
    await syncFile(join(directory, file.name));
    index.add(
      file,
      scanFile(directory, file, indexedBytes ?? 0, (position) => onCorruption(file.name, position)),
      size,
    );
  }
}

export async function openRawStore(context: StoreContext, disk: Disk = localDisk) {
  const { settings, log, metrics } = context;
  const directory = getRawArchiveDirectory(context);
  const corruptionCounter = metrics.counter("vehicle_raw_archive_damage_total", "Corrupt blocks encountered.");
  const removedFileCounter = metrics.counter("vehicle_raw_archive_removed_files_total", "Files removed by retention.", [
    "reason",
  ]);
  function onCorruption(name: string, position: number): void {
    corruptionCounter.inc();
    log.error("raw_archive_damage", { file: name.split("-")[0], position });
  }

  using resources = new DisposableStack();
  resources.use(await lockStoreDirectory(directory, "RAW_ARCHIVE_DIR"));
  const index = resources.use(openFrameIndex(directory));
  await reconcileIndex(directory, index, onCorruption);
  const fileMaxBytes = Math.min(FILE_MAX_BYTES, settings.RAW_ARCHIVE_MAX_BYTES / MIN_FILES_PER_SIZE_LIMIT);
  const writer = resources.use(createRawFileWriter(directory, index, fileMaxBytes, disk));
  const retentionMs = settings.RAW_ARCHIVE_RETENTION_DAYS * DAY_MS;
  const readRetentionTimeMs = createRetentionClock(context, {
    storeName: "raw-archive",
    retentionMs,
    storage: createClockFile(join(directory, "clock.json")),
    findNewestTimeMs: (beforeMs) => index.listFiles().findLast(({ lastMs }) => lastMs < beforeMs)?.lastMs,
  });
  let retentionStartMs = await readRetentionTimeMs() - retentionMs;
  const ownedResources = resources.move();
  const runExclusive = pLimit(1);
  metrics.gauge("vehicle_raw_archive_stored_bytes", "Size of the raw files and their index.", [], (gauge) => {
    gauge.set(index.getStoredBytes());
  });

  function removeFile(file: RawFile, reason: "age" | "size"): void {
    writer.release(file);
    index.removeFile(file);
    rmSync(join(directory, file.name), { force: true });
    removedFileCounter.inc({ reason });
    log[reason === "age" ? "info" : "warn"]("raw_archive_file_removed", { file: file.id, reason });
  }

  /** Returns the files, oldest first. A receive time from a wrong gateway clock is replaced by the modification time. */
  function listFilesByAge() {
    return index.listFiles().map((file) => {
      if (isPlausibleTime(file.lastMs) && file.lastMs <= getFutureThresholdMs()) return file;
      const info = ignoreNotFound(() => Deno.statSync(join(directory, file.name)));
      return { ...file, lastMs: info?.mtime?.getTime() ?? file.lastMs };
    }).sort((a, b) => a.lastMs - b.lastMs);
  }

  return {
    getRetentionStartMs: () => retentionStartMs,
    getStoredBytes: index.getStoredBytes,
    /** Resolves once all `frames` are durable. A frame that is already stored is not rewritten. */
    add: (frames: ArchivedFrame[]) =>
      runExclusive(async () => {
        const newFrames = index.filterUnindexed(frames);
        if (newFrames.length > 0) await writer.write(newFrames);
      }),
    /** Returns the frames of `segment` from `fromOffset` to `toOffset` inclusive, ordered by offset. */
    async read(segment: string, fromOffset: number, toOffset: number, limit: number): Promise<ArchivedFrame[]> {
      const locations = index.findLocations(segment, fromOffset, toOffset, limit);
      const result: ArchivedFrame[] = [];
      for (const blockLocations of Map.groupBy(locations, ({ name, position }) => `${name} ${position}`).values()) {
        const [{ name, position }] = blockLocations;
        const frames = await readBlock(join(directory, name), position);
        if (!frames) {
          onCorruption(name, position);
          throw new HttpProblem(500, "The frame's block failed its checksum. Restore the file or replay the frame.");
        }
        const offsets = new Set(blockLocations.map(({ offset }) => offset));
        result.push(...frames.filter((frame) => frame.segment === segment && offsets.has(frame.offset)));
      }
      return result.sort((a, b) => a.offset - b.offset);
    },
    expire: (fromMs?: number) =>
      runExclusive(async () => {
        retentionStartMs = await readRetentionTimeMs() - retentionMs;
        for (const file of listFilesByAge()) if (file.lastMs < (fromMs ?? retentionStartMs)) removeFile(file, "age");
        for (const file of listFilesByAge()) {
          if (index.getStoredBytes() <= settings.RAW_ARCHIVE_MAX_BYTES) break;
          removeFile(file, "size");
        }
      }),
    [Symbol.dispose]: () => ownedResources.dispose(),
  };
}
