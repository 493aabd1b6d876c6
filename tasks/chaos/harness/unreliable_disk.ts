// Wraps the archive's `localDisk` inside a service process. Calls pass through unless `setDiskMode` selects a fault.
import { dirname } from "node:path";
import { localDisk } from "../../../services/shared/util/mod.ts";
import type { DiskMode, SegmentSyncState } from "./process.ts";

const realDisk = { ...localDisk };
const files = new Map<string, SegmentSyncState>();
let mode: DiskMode = "normal";

export const setDiskMode = (line: string): void => void (mode = line as DiskMode);

const hasUnsyncedData = (file: SegmentSyncState) => !file.isNameSynced || file.syncedBytes < file.writtenBytes;

/** Logs the files that would lose data in a power failure, and never resolves. */
function stallForever(): Promise<never> {
  console.error(JSON.stringify({ event: "chaos_stalled", files: [...files.values()].filter(hasUnsyncedData) }));
  return new Promise(() => {});
}

localDisk.createFile = (path) => {
  const file = realDisk.createFile(path);
  const state = { path, writtenBytes: 0, syncedBytes: 0, isNameSynced: false };
  files.set(path, state);
  return {
    write(bytes) {
      const accepted = mode === "fill" ? bytes.subarray(0, bytes.length >> 1) : bytes;
      file.write(accepted);
      state.writtenBytes += accepted.length;
      if (accepted.length < bytes.length) throw new Error("No space left on device (injected)");
    },
    async sync() {
      const coveredBytes = state.writtenBytes;
      await (mode === "stall" ? stallForever() : file.sync());
      state.syncedBytes = coveredBytes;
    },
    truncate(length) {
      file.truncate(length);
      state.writtenBytes = length;
    },
    close() {
      file.close();
      if (!hasUnsyncedData(state)) files.delete(path);
    },
  };
};

localDisk.syncDirectory = async (directory) => {
  await realDisk.syncDirectory(directory);
  for (const file of files.values()) file.isNameSynced ||= dirname(file.path) === directory;
};

localDisk.removeFile = (path) => {
  realDisk.removeFile(path);
  files.delete(path);
};
