import { dirname } from "node:path";
import type { DecodeResult } from "../../contracts/mod.ts";
import {
  type ArchiveDirectory,
  createSegmentWriter,
  type DeviceContext,
  getShardDirectory,
  listSegments,
  openSegment,
  RecordBuffer,
} from "../../services/shared/archive/mod.ts";
import { encodeDeviceContext } from "../../services/shared/archive/record.ts";
import type { SegmentWriterOptions } from "../../services/shared/archive/segment_writer.ts";
import type { Metrics } from "../../services/shared/core/mod.ts";
import { type Disk, localDisk } from "../../services/shared/util/mod.ts";

export const DEVICE_CONTEXT: DeviceContext = {
  source: "JT808",
  vehicle: "LTEST000000000001",
  vin: "LTEST000000000001",
  deviceId: "13900000001",
  peer: "192.0.2.1:40000",
  profile: "",
  clockCorrectionMs: 0,
};
export const TRUST_WINDOW = {
  trustPastSeconds: 30 * 86_400,
  trustFutureSeconds: 3600,
  trustBackfillSeconds: 400 * 86_400,
};
export const INGEST_TIME_MS = Date.parse("2026-03-01T08:00:00+08:00");

export const encodeUtf8 = (text: string) => new TextEncoder().encode(text);
export const decodeUtf8 = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** Creates records whose receive times are 1 ms apart. */
export function createRecordBuffer(
  frames: (string | Uint8Array)[],
  deviceContext = DEVICE_CONTEXT,
  firstMs = INGEST_TIME_MS,
): RecordBuffer {
  const records = new RecordBuffer(64);
  frames.forEach((frame, index) => {
    const data = typeof frame === "string" ? encodeUtf8(frame) : frame;
    records.add(encodeDeviceContext(deviceContext, TRUST_WINDOW), data, firstMs + index, index);
  });
  return records;
}

export function createEmptyArchiveDirectory(root: string, shard = 0): ArchiveDirectory {
  const directory = getShardDirectory(root, "JT808", shard);
  Deno.mkdirSync(directory.path, { recursive: true });
  return directory;
}

export function createTestSegmentWriter(directory: ArchiveDirectory, options: Partial<SegmentWriterOptions> = {}) {
  return createSegmentWriter({ directory, disk: localDisk, segmentMaxBytes: 1e9, segmentMaxAgeMs: 1e9, ...options });
}

/** Adds one sealed segment. */
export async function writeSegment(directory: ArchiveDirectory, ...groups: RecordBuffer[]) {
  const writer = createTestSegmentWriter(directory);
  for (const records of groups) await writer.commit(records);
  await writer.close();
  return listSegments(directory).at(-1)!;
}

export function readArchiveDirectory(directory: ArchiveDirectory) {
  const batches = listSegments(directory).flatMap((segment) => {
    using reader = openSegment(segment);
    return [...reader.readBatches()];
  });
  const records = batches.flatMap((batch) => batch.records);
  return {
    records,
    texts: records.map(({ data }) => decodeUtf8(data)),
    corruption: batches.flatMap((batch) => batch.corruption ?? []),
  };
}

export function flipByte(path: string, offset: number, mask = 0xff): void {
  const bytes = Deno.readFileSync(path);
  bytes[offset] ^= mask;
  Deno.writeFileSync(path, bytes);
}

/** Decodes any frame as one report whose device time is INGEST_TIME_MS. */
export function decodeStubFrame(wire: Uint8Array): DecodeResult {
  const report = { deviceTimeMs: INGEST_TIME_MS, fields: {}, alarms: undefined, backfill: false, identity: wire };
  const parsed = { length: wire.length };
  return { ok: true, edition: "test", messageId: "0x01", device: "1", parsed, reports: [report], warnings: [] };
}

/** A disk over real files that injects faults on demand and tracks which bytes would survive a power loss. */
export function createFaultyDisk() {
  const files = new Map<string, { syncedBytes: number; nameSynced: boolean }>();
  const faults = {
    freeBytes: Infinity,
    failSync: false,
    failTruncate: false,
    syncGate: Promise.resolve(),
    syncCount: 0,
  };
  const disk: Disk = {
    createFile(path) {
      const file = localDisk.createFile(path);
      const state = { syncedBytes: 0, nameSynced: false };
      files.set(path, state);
      let writtenBytes = 0;
      return {
        write(bytes) {
          const writable = bytes.subarray(0, faults.freeBytes);
          file.write(writable);
          writtenBytes += writable.length;
          faults.freeBytes -= writable.length;
          if (writable.length < bytes.length) throw new Error("No space left on device");
        },
        async sync() {
          const coveredBytes = writtenBytes;
          faults.syncCount++;
          await faults.syncGate;
          if (faults.failSync) throw new Error("Input/output error");
          state.syncedBytes = coveredBytes;
        },
        truncate(length) {
          if (faults.failTruncate) throw new Error("Read-only file system");
          file.truncate(length);
        },
        close: file.close,
      };
    },
    syncDirectory(directory) {
      for (const [path, state] of files) state.nameSynced ||= dirname(path) === directory;
      return Promise.resolve();
    },
    removeFile(path) {
      localDisk.removeFile(path);
      files.delete(path);
    },
  };

  /** Discards unsynced data, except for up to `survivingBytes` of each file. */
  function simulatePowerLoss(survivingBytes = 0): void {
    for (const [path, { syncedBytes, nameSynced }] of files) {
      if (nameSynced) Deno.truncateSync(path, Math.min(Deno.statSync(path).size, syncedBytes + survivingBytes));
      else Deno.removeSync(path);
    }
    files.clear();
  }

  return Object.assign(faults, { disk, simulatePowerLoss });
}

/** Returns the sum of the series of metric `name` whose line contains `label`, or undefined if there is none. */
export async function scrapeRegistry({ registry }: Metrics, name: string, label = ""): Promise<number | undefined> {
  const lines = (await registry.metrics()).split("\n")
    .filter((line) => line.startsWith(`${name}{`) && line.includes(label));
  return lines.length === 0 ? undefined : lines.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}
