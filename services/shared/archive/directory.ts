import { join, resolve } from "node:path";
import { getSourceSlug, type Source } from "../../../contracts/mod.ts";
import { createDirectoryDurably, getErrorMessage, ignoreNotFound, tryLockFile, UserError } from "../util/mod.ts";

/** The directory with one writer's segments, lock file and relay checkpoint. */
export interface ArchiveDirectory {
  source: Source;
  shard: number;
  path: string;
}

export function getArchiveRoot(settings: { DATA_DIR: string; ARCHIVE_DIR?: string }): string {
  return resolve(settings.ARCHIVE_DIR ?? join(settings.DATA_DIR, "archive"));
}

export const getSourcePath = (root: string, source: Source): string => join(root, getSourceSlug(source));

export function getShardDirectory(root: string, source: Source, shard: number): ArchiveDirectory {
  return { source, shard, path: join(getSourcePath(root, source), `shard-${shard}`) };
}

export function listShardDirectories(root: string, source: Source): ArchiveDirectory[] {
  const entries = ignoreNotFound(() => [...Deno.readDirSync(getSourcePath(root, source))]) ?? [];
  return entries.flatMap(({ name }) => /^shard-(0|[1-9]\d*)$/.exec(name)?.[1] ?? []).map(Number)
    .sort((a, b) => a - b).map((shard) => getShardDirectory(root, source, shard));
}

/** Creates the directory if it is missing, and takes its exclusive writer lock. */
export async function lockArchiveDirectory({ path }: ArchiveDirectory): Promise<Disposable> {
  let lock;
  try {
    await createDirectoryDurably(path);
    lock = tryLockFile(join(path, "lock"));
  } catch (error) {
    throw new UserError(
      `Cannot open archive "${path}": ${getErrorMessage(error)}. Fix the directory, or set ARCHIVE_DIR.`,
    );
  }
  if (lock) return lock;
  throw new UserError(
    `Archive "${path}" is in use by another process. Stop that process, or set a different ARCHIVE_DIR.`,
  );
}
