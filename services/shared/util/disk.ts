import { refillDescriptorReserve, withDescriptorReserve } from "./descriptors.ts";

/** The file operations on which durability depends. Tests inject a faulty implementation. */
export interface Disk {
  /** Fails if the file exists. */
  createFile(path: string): DiskFile;
  /** Makes the directory entries of new files durable. */
  syncDirectory(path: string): Promise<void>;
  removeFile(path: string): void;
}

export interface DiskFile {
  /** Appends all of `bytes`, or throws after a partial write. */
  write(bytes: Uint8Array): void;
  /** Resolves once all written bytes are durable. */
  sync(): Promise<void>;
  truncate(length: number): void;
  close(): void;
}

export const localDisk: Disk = {
  createFile(path) {
    const file = withDescriptorReserve(() => Deno.openSync(path, { write: true, createNew: true }));
    return {
      // Synchronous, because it only copies to the page cache. An async write would delay each reply by a loop turn.
      write(bytes) {
        for (let offset = 0; offset < bytes.length;) offset += file.writeSync(bytes.subarray(offset));
      },
      async sync() {
        await file.syncData();
        // Writes to an unlinked file succeed, but are lost when the file is closed.
        if (file.statSync().nlink === 0) throw new Error(`"${path}" was deleted while in use`);
      },
      truncate: (length) => file.truncateSync(length),
      close: () => file.close(),
    };
  },
  async syncDirectory(path) {
    // Windows cannot open a directory, and NTFS journals directory entries itself.
    if (Deno.build.os === "windows") return;
    const directory = withDescriptorReserve(() => Deno.openSync(path));
    try {
      await directory.sync();
    } finally {
      directory.close();
      refillDescriptorReserve();
    }
  },
  removeFile: (path) => Deno.removeSync(path),
};
