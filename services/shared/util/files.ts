import { dirname } from "node:path";
import { localDisk } from "./disk.ts";

/** Returns the result of `read`, or undefined if it throws NotFound. */
export function ignoreNotFound<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** Takes an exclusive lock, which the OS releases when the process exits. Returns undefined if it is already held. */
export function tryLockFile(path: string): Deno.FsFile | undefined {
  const file = Deno.openSync(path, { create: true, write: true });
  if (file.tryLockSync(true)) return file;
  file.close();
}

/** Creates `path` and its ancestors. A new directory is durable only after its parent is synced. */
export async function createDirectoryDurably(path: string): Promise<void> {
  if (ignoreNotFound(() => Deno.statSync(path))) return;
  await createDirectoryDurably(dirname(path));
  Deno.mkdirSync(path, { recursive: true });
  await localDisk.syncDirectory(dirname(path));
}

/** Replaces the file atomically: after a crash it contains either its previous content or `text`. */
export async function replaceFileDurably(path: string, text: string): Promise<void> {
  const tempPath = `${path}.tmp`;
  Deno.writeTextFileSync(tempPath, text);
  {
    using file = Deno.openSync(tempPath, { write: true });
    await file.sync();
  }
  Deno.renameSync(tempPath, path);
  await localDisk.syncDirectory(dirname(path));
}

/** Makes the content of `path` durable, regardless of which process wrote it. */
export async function syncFile(path: string): Promise<void> {
  using file = await Deno.open(path, { write: true });
  await file.syncData();
}
