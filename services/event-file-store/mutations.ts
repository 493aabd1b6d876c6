// All mutations of the store's rows and files. Each is one `FileSetChange` and can be repeated after a crash.
import type { Envelope, Retraction } from "../../contracts/mod.ts";
import type { FileCatalog, RowStatistics, StoredParquetFile } from "./catalog.ts";
import type { DuckDbConnection } from "./duckdb.ts";
import type { createFileSet } from "./file_set.ts";
import {
  type EventPartition,
  getDraftPath,
  getFilePath,
  getWorkDirectory,
  listParquetFiles,
  type ParquetFileId,
} from "./layout.ts";
import { createParquetOperations } from "./parquet.ts";
import type { EventRow, EventRowId } from "./rows.ts";

const getRowStatistics = ({ timeMs, envelope: { ingestTimeMs } }: EventRow): RowStatistics => ({
  rows: 1,
  minMs: timeMs,
  maxMs: timeMs,
  minIngestMs: ingestTimeMs,
  maxIngestMs: ingestTimeMs,
});

const mergeStatistics = (a: RowStatistics, b: RowStatistics): RowStatistics => ({
  rows: a.rows + b.rows,
  minMs: Math.min(a.minMs, b.minMs),
  maxMs: Math.max(a.maxMs, b.maxMs),
  minIngestMs: Math.min(a.minIngestMs, b.minIngestMs),
  maxIngestMs: Math.max(a.maxIngestMs, b.maxIngestMs),
});

export function createMutations(
  root: string,
  catalog: FileCatalog,
  duckDb: DuckDbConnection,
  fileSet: ReturnType<typeof createFileSet>,
) {
  const parquet = createParquetOperations(duckDb, getWorkDirectory(root));
  const getPath = (file: ParquetFileId) => getFilePath(root, file);
  let lastId = 0;
  const allocateId = () => lastId = Math.max(lastId, catalog.getLastId()) + 1;

  async function writeDraft(
    file: ParquetFileId & RowStatistics,
    write: (outputPath: string) => Promise<unknown>,
  ): Promise<StoredParquetFile> {
    await write(getDraftPath(root, file));
    return { ...file, bytes: Deno.statSync(getDraftPath(root, file)).size };
  }

  async function removeRows(file: StoredParquetFile, removedRows: EventRowId[]): Promise<void> {
    if (removedRows.length === 0) return;
    const remainder = { ...file, id: allocateId(), rows: file.rows - removedRows.length };
    const newFile = remainder.rows > 0
      ? await writeDraft(remainder, (outputPath) => parquet.copyWithout(getPath(file), removedRows, outputPath))
      : undefined;
    await fileSet.apply({ obsoleteFiles: [file], newFile, removedRows });
  }

  return {
    /** Writes the new or changed `rows`, whose ids must be unique. */
    async upsertRows({ source, day }: EventPartition, rows: EventRow[]): Promise<void> {
      const partition = { source, day };
      const findRow = catalog.createRowFinder(partition);
      const addedRows: EventRow[] = [];
      const replacedRows: (EventRowId & { write: number })[] = [];
      for (const row of rows) {
        const storedRow = findRow(row);
        if (storedRow?.digest === row.digest) continue;
        if (storedRow) replacedRows.push({ timeMs: row.timeMs, key: row.key, write: storedRow.write });
        addedRows.push(row);
      }
      if (addedRows.length === 0) return;

      const id = allocateId();
      const fileInfo = {
        ...partition,
        id,
        firstWrite: id,
        lastWrite: id,
        ...addedRows.map(getRowStatistics).reduce(mergeStatistics),
      };
      const newFile = await writeDraft(fileInfo, (outputPath) => parquet.write(addedRows, outputPath));
      const files = replacedRows.length > 0 ? catalog.listPartitionFiles(partition) : [];
      const findFile = ({ write }: { write: number }) => files.find(({ lastWrite }) => write <= lastWrite)!;
      for (const [file, ids] of Map.groupBy(replacedRows, findFile)) await removeRows(file, ids);
      await fileSet.apply({ obsoleteFiles: [], newFile, addedRows });
    },

    async applyRetractions(retractions: Envelope<Retraction>[]): Promise<void> {
      for (const [source, sourceRetractions] of Map.groupBy(retractions, ({ source }) => source)) {
        for (const file of catalog.listSourceFiles(source)) {
          const overlapping = sourceRetractions.filter(({ body }) =>
            body.fromIngestTimeMs <= file.maxIngestMs && body.toIngestTimeMs > file.minIngestMs
          );
          if (overlapping.length > 0) {
            await removeRows(file, await parquet.findRetractedRows(getPath(file), overlapping));
          }
        }
      }
    },

    async mergeFiles(obsoleteFiles: StoredParquetFile[]): Promise<void> {
      const { lastWrite } = obsoleteFiles.at(-1)!;
      const fileInfo = {
        ...obsoleteFiles[0],
        ...(obsoleteFiles as RowStatistics[]).reduce(mergeStatistics),
        lastWrite,
        id: allocateId(),
      };
      await fileSet.apply({
        obsoleteFiles,
        newFile: await writeDraft(fileInfo, (outputPath) => parquet.merge(obsoleteFiles.map(getPath), outputPath)),
      });
    },

    removePartition: (partition: EventPartition) =>
      fileSet.apply({ obsoleteFiles: catalog.listPartitionFiles(partition), removedRows: "all" }),

    /** Reconciles the catalog with the directory, after files or the catalog itself were deleted externally. */
    async reconcileCatalog(): Promise<void> {
      const unregisteredFiles = new Map(listParquetFiles(root).map((file) => [getPath(file), file]));
      for (const file of catalog.listAllFiles()) {
        if (!unregisteredFiles.delete(getPath(file))) {
          await fileSet.apply({ obsoleteFiles: [file], removedRows: "all" });
        }
      }
      for (const [path, file] of unregisteredFiles) {
        catalog.registerFile(
          { ...file, ...await parquet.readStatistics(path), bytes: Deno.statSync(path).size },
          await parquet.readRowIds(path),
        );
      }
    },
  };
}
