// SQLite index from frame address to block. It can always be rebuilt from the raw files.
import { inTransaction, openMigratedSqlite } from "../shared/storage/sql/mod.ts";
import type { FrameAddress } from "./block.ts";
import type { FrameBlock, RawFile } from "./files.ts";

const MIGRATIONS = [`
  CREATE TABLE files (id INTEGER PRIMARY KEY, name TEXT NOT NULL, bytes INTEGER NOT NULL, last_ms INTEGER NOT NULL);
  CREATE TABLE segments (id INTEGER PRIMARY KEY, uri TEXT NOT NULL UNIQUE);
  CREATE TABLE file_segments (file INTEGER, segment INTEGER, PRIMARY KEY (file, segment)) WITHOUT ROWID;
  CREATE TABLE frames (
    segment INTEGER, offset INTEGER, file INTEGER NOT NULL, position INTEGER NOT NULL, PRIMARY KEY (segment, offset)
  ) WITHOUT ROWID`];

export interface IndexedFile extends RawFile {
  /** Length of the indexed prefix of the file. */
  bytes: number;
  /** The latest receive time in the file. */
  lastMs: number;
}

export interface FrameLocation {
  offset: number;
  name: string;
  position: number;
}

export function openFrameIndex(directory: string) {
  const db = openMigratedSqlite(directory, "index", {
    storeName: `The index in "${directory}"`,
    migrations: MIGRATIONS,
  });
  const findSegment = db.prepare("SELECT id FROM segments WHERE uri = ?");
  const addSegment = db.prepare("INSERT INTO segments (uri) VALUES (?)");
  const linkSegment = db.prepare("INSERT OR IGNORE INTO file_segments VALUES (?, ?)");
  const findFrame = db.prepare("SELECT 1 FROM frames WHERE segment = ? AND offset = ?");
  const selectLastOffset = db.prepare("SELECT max(offset) AS last FROM frames WHERE segment = ?");
  const addFrame = db.prepare("INSERT OR IGNORE INTO frames VALUES (?, ?, ?, ?)");
  const saveFile = db.prepare(`INSERT INTO files VALUES (?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET bytes = excluded.bytes, last_ms = max(last_ms, excluded.last_ms)`);
  const selectLocations = db.prepare(`SELECT offset, name, position FROM frames JOIN files ON files.id = file
    WHERE segment = ? AND offset BETWEEN ? AND ? ORDER BY offset LIMIT ?`);
  const findSegmentId = (uri: string) => findSegment.get(uri)?.id ?? null;
  const groupBySegment = <Item extends FrameAddress>(items: Item[]) => Map.groupBy(items, ({ segment }) => segment);

  return {
    /** Returns the `items` that are not indexed yet, without duplicates. */
    filterUnindexed<Item extends FrameAddress>(items: Item[]): Item[] {
      return [...groupBySegment(items)].flatMap(([uri, segmentFrames]) => {
        const id = findSegmentId(uri);
        const maxOffset = Number(selectLastOffset.get(id)?.last ?? -1);
        return segmentFrames.sort((a, b) => a.offset - b.offset).filter(({ offset }, index) =>
          offset !== segmentFrames[index - 1]?.offset && (offset > maxOffset || !findFrame.get(id, offset))
        );
      });
    },
    /** Indexes `blocks`, which must be durable, and records that `file` is indexed up to `bytes`. */
    add: (file: RawFile, blocks: Iterable<FrameBlock>, bytes: number) =>
      inTransaction(db, () => {
        let lastMs = 0;
        for (const { position, frames } of blocks) {
          for (const [uri, segmentFrames] of groupBySegment(frames)) {
            const id = findSegmentId(uri) ?? addSegment.run(uri).lastInsertRowid;
            linkSegment.run(file.id, id);
            for (const { offset, ingestTimeMs } of segmentFrames) {
              addFrame.run(id, offset, file.id, position);
              lastMs = Math.max(lastMs, ingestTimeMs);
            }
          }
        }
        saveFile.run(file.id, file.name, bytes, lastMs);
      }),
    removeFile: ({ id }: RawFile) =>
      inTransaction(db, () => {
        const fileSegmentsSql = "(SELECT segment FROM file_segments WHERE file = ?1)";
        for (
          const statement of [
            `DELETE FROM frames WHERE segment IN ${fileSegmentsSql} AND file = ?1`,
            `DELETE FROM segments WHERE id IN ${fileSegmentsSql}
              AND NOT EXISTS (SELECT 1 FROM frames WHERE segment = segments.id)`,
            "DELETE FROM file_segments WHERE file = ?1",
            "DELETE FROM files WHERE id = ?1",
          ]
        ) db.prepare(statement).run(id);
      }),
    findLocations: (segment: string, fromOffset: number, toOffset: number, limit: number) =>
      selectLocations.all(findSegmentId(segment), fromOffset, toOffset, limit) as unknown as FrameLocation[],
    /** Returns the indexed files, oldest first. */
    listFiles: () =>
      db.prepare("SELECT id, name, bytes, last_ms AS lastMs FROM files ORDER BY id").all() as unknown as IndexedFile[],
    /** Returns the combined size of the raw files and the index. */
    getStoredBytes: () =>
      Number(
        db.prepare(`SELECT (page_count - freelist_count) * page_size + (SELECT total(bytes) FROM files) AS bytes
          FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).get()?.bytes,
      ),
    [Symbol.dispose]: () => db.close(),
  };
}

export type FrameIndex = ReturnType<typeof openFrameIndex>;
