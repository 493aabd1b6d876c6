// Applies file changes in an order that never shows a duplicate row to an external reader of the directory.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createDirectoryDurably, localDisk, syncFile } from "../shared/util/mod.ts";
import type { FileCatalog, FileSetChange } from "./catalog.ts";
import { getDraftPath, getFilePath, getPartitionPath, getWorkDirectory } from "./layout.ts";

/** The file operations that are visible to external readers. Tests inject failures between them. */
export interface FileOperations {
  remove(path: string): void;
  rename(from: string, to: string): void;
}

export const localFileOperations: FileOperations = {
  remove: (path) => rmSync(path, { force: true }),
  rename: Deno.renameSync,
};

export function createFileSet(root: string, catalog: FileCatalog, fileOperations: FileOperations) {
  /** Completes the change committed in the catalog, if any. Removes obsolete files before adding the new file. */
  async function applyPendingChange(): Promise<void> {
    const [obsoleteFiles, [newFile]] = [catalog.listPendingFiles("leaving"), catalog.listPendingFiles("entering")];
    if (!newFile && obsoleteFiles.length === 0) return;
    const partitionDirectory = getPartitionPath(root, newFile ?? obsoleteFiles[0]);
    await createDirectoryDurably(partitionDirectory);
    for (const file of obsoleteFiles) fileOperations.remove(getFilePath(root, file));
    if (obsoleteFiles.length > 0) await localDisk.syncDirectory(partitionDirectory);
    if (newFile && existsSync(getDraftPath(root, newFile))) {
      fileOperations.rename(getDraftPath(root, newFile), getFilePath(root, newFile));
    }
    if (newFile) await localDisk.syncDirectory(partitionDirectory);
    else if (readdirSync(partitionDirectory).length === 0) Deno.removeSync(partitionDirectory);
    catalog.markApplied();
  }

  return {
    /** Makes the directory consistent with the catalog after a crash or failure. Call before any other operation. */
    async recover(): Promise<void> {
      await applyPendingChange();
      for (const name of readdirSync(getWorkDirectory(root))) {
        rmSync(join(getWorkDirectory(root), name), { recursive: true });
      }
    },
    /** Resolves once `change` is durable. `change.newFile` must be at its draft path. */
    async apply(change: FileSetChange): Promise<void> {
      if (change.newFile) {
        const draft = getDraftPath(root, change.newFile);
        await syncFile(draft);
        await localDisk.syncDirectory(dirname(draft));
      }
      catalog.commit(change);
      await applyPendingChange();
    },
  };
}
