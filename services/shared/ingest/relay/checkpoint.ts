import { join } from "node:path";
import { crc32 } from "node:zlib";
import { z } from "zod";
import { ARCHIVE_VERSION, type ArchiveDirectory, requireSupportedArchiveVersion } from "../../archive/mod.ts";
import { withDescriptorReserve } from "../../util/mod.ts";

/** All records before this position have been published. The member names are stored in checkpoint.json. */
export interface Checkpoint {
  segmentId: string;
  offset: number;
}

const checkpointFileSchema = z.object({
  version: z.number(),
  segmentId: z.string(),
  offset: z.number(),
  checksum: z.number(),
});

export const getCheckpointPath = ({ path }: ArchiveDirectory): string => join(path, "checkpoint.json");

const computeChecksum = (version: number, { segmentId, offset }: Checkpoint) =>
  crc32(`${version} ${segmentId} ${offset}`);

/** Returns undefined if the checkpoint file is missing or corrupt. */
export function loadCheckpoint(directory: ArchiveDirectory): Checkpoint | undefined {
  let file;
  try {
    file = checkpointFileSchema.parse(JSON.parse(Deno.readTextFileSync(getCheckpointPath(directory))));
  } catch {
    return undefined;
  }
  if (file.checksum !== computeChecksum(file.version, file)) return undefined;
  requireSupportedArchiveVersion(file.version, getCheckpointPath(directory));
  return { segmentId: file.segmentId, offset: file.offset };
}

/** Does not fsync: a stale or lost checkpoint only causes records to be republished. */
export function saveCheckpoint(directory: ArchiveDirectory, checkpoint: Checkpoint): void {
  const path = getCheckpointPath(directory);
  const file = { version: ARCHIVE_VERSION, ...checkpoint, checksum: computeChecksum(ARCHIVE_VERSION, checkpoint) };
  withDescriptorReserve(() => Deno.writeTextFileSync(`${path}.tmp`, JSON.stringify(file) + "\n"));
  Deno.renameSync(`${path}.tmp`, path);
}
