// Directory layout and file names of the store.
import { globSync } from "node:fs";
import { join } from "node:path";
import { type Source, SOURCES } from "../../contracts/mod.ts";
import { createNewerFormatError } from "../shared/storage/sql/mod.ts";
import { ignoreNotFound, replaceFileDurably } from "../shared/util/mod.ts";

export const EVENT_FORMAT_VERSION = 1;

/** Spark and Arrow ignore names that start with an underscore, and no file in this directory ends in .parquet. */
export const getInternalDirectory = (root: string): string => join(root, "_store");
export const getWorkDirectory = (root: string): string => join(getInternalDirectory(root), "work");

export interface EventPartition {
  source: Source;
  day: string;
}

/** Each write to a partition gets an increasing number. A file contains the rows of a contiguous range of writes. */
export interface ParquetFileId extends EventPartition {
  firstWrite: number;
  lastWrite: number;
  /** From the same sequence as the writes. A rewritten file gets a new id, so a file name's content never changes. */
  id: number;
}

export const getPartitionPath = (root: string, { source, day }: EventPartition): string =>
  join(root, `source=${source}`, `day=${day}`);

export const getFilePath = (root: string, file: ParquetFileId): string =>
  join(getPartitionPath(root, file), `${file.firstWrite}-${file.lastWrite}-${file.id}.parquet`);

export const getDraftPath = (root: string, { id }: ParquetFileId): string =>
  join(getWorkDirectory(root), `${id}.draft`);

const FILE_PATH_PATTERN = /^source=(\w+).day=(\d{4}-\d\d-\d\d).(\d+)-(\d+)-(\d+)\.parquet$/;

export function listParquetFiles(root: string): ParquetFileId[] {
  return globSync("source=*/day=*/*.parquet", { cwd: root }).flatMap((path) => {
    const [, name, day, ...numbers] = FILE_PATH_PATTERN.exec(path) ?? [];
    const source = SOURCES.find((source) => source === name);
    const [firstWrite, lastWrite, id] = numbers.map(Number);
    return source ? { source, day, firstWrite, lastWrite, id } : [];
  });
}

/** Returns the time zone of the day partitions, which is fixed on first use. Throws if the format version is newer. */
export async function loadPartitionTimeZone(root: string, defaultTimeZone: string): Promise<string> {
  const path = join(root, "_format.json");
  if (!ignoreNotFound(() => Deno.statSync(path))) {
    await replaceFileDurably(path, JSON.stringify({ version: EVENT_FORMAT_VERSION, time_zone: defaultTimeZone }));
  }
  const { version, time_zone } = JSON.parse(Deno.readTextFileSync(path));
  if (version > EVENT_FORMAT_VERSION) throw createNewerFormatError(`"${root}"`, version, EVENT_FORMAT_VERSION);
  return time_zone;
}
