// Attachment files on disk. Paths are derived from catalog ids, never from device input.
import {
  closeSync,
  constants,
  createReadStream,
  fdatasync,
  mkdirSync,
  openSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { localDisk } from "../shared/util/mod.ts";
import type { ByteRange } from "./ranges.ts";

/** An interface so that tests can inject disk faults. */
export interface FileStorage {
  open(id: number): WritableFile;
  /** Syncs the parent directories of the new files `ids`, so that their directory entries survive a power failure. */
  syncDirectories(ids: number[]): Promise<void>;
  /** Returns 0 if the file does not exist. */
  getSize(id: number): number;
  read(id: number, range: ByteRange): AsyncIterable<Uint8Array>;
  remove(id: number): void;
}

export interface WritableFile {
  /** Writes all of `bytes`, or throws, possibly after a partial write. */
  write(bytes: Uint8Array, offset: number): void;
  sync(): Promise<void>;
  close(): void;
}

const FILES_PER_DIRECTORY = 4096;

export function createLocalFileStorage(rootDirectory: string): FileStorage {
  const getPath = (id: number) => join(rootDirectory, String(Math.floor(id / FILES_PER_DIRECTORY)), String(id));
  return {
    open(id) {
      mkdirSync(dirname(getPath(id)), { recursive: true, mode: 0o700 });
      const fd = openSync(getPath(id), constants.O_WRONLY | constants.O_CREAT, 0o600);
      return {
        // Writes synchronously to the page cache, so that upload data is never queued in process memory.
        write(bytes, offset) {
          for (let writtenBytes = 0; writtenBytes < bytes.length;) {
            writtenBytes += writeSync(fd, bytes, writtenBytes, bytes.length - writtenBytes, offset + writtenBytes);
          }
        },
        sync: () => promisify(fdatasync)(fd),
        close: () => closeSync(fd),
      };
    },
    async syncDirectories(ids) {
      if (ids.length === 0) return;
      await Promise.all(
        [...new Set(ids.map((id) => dirname(getPath(id)))), rootDirectory].map(localDisk.syncDirectory),
      );
    },
    getSize: (id) => statSync(getPath(id), { throwIfNoEntry: false })?.size ?? 0,
    // A generator opens the file lazily, so a HEAD response, whose body is never read, leaks no descriptor.
    async *read(id, [start, end]) {
      if (end > start) yield* createReadStream(getPath(id), { start, end: end - 1 });
    },
    remove: (id) => rmSync(getPath(id), { force: true }),
  };
}
