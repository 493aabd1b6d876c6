// Reads a gateway's archive files by the format in docs/archive.md, without the product's reader.
import type { Buffer } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface SegmentFile {
  sequence: number;
  path: string;
  uri: string;
}

export interface RecordLocation {
  path: string;
  offset: number;
  length: number;
  uri: string;
}

const HEADER_BYTES = 256;
const LENGTH_OFFSET = 8;

export function createArchiveInspector(root: string, slug: string) {
  const directory = join(root, slug, "shard-0");
  const checkpointPath = join(directory, "checkpoint.json");

  const listSegments = (): SegmentFile[] =>
    [...Deno.readDirSync(directory)].map(({ name }) => name).filter((name) => name.endsWith(".seg")).sort().map(
      (name) => {
        const id = name.split(".")[0].replace(/^0+/, "");
        return { sequence: parseInt(id), path: join(directory, name), uri: `archive://${slug}/${id}` };
      },
    );

  function readCheckpoint(): { sequence: number; offset: number } {
    if (!existsSync(checkpointPath)) return { sequence: 0, offset: 0 };
    const { segmentId, offset } = JSON.parse(Deno.readTextFileSync(checkpointPath) || "{}");
    return { sequence: parseInt(segmentId) || 0, offset };
  }

  return {
    checkpointPath,
    listSegments,
    readCheckpoint,
    getNewestSequence: () => listSegments().at(-1)?.sequence ?? 0,
    isAllPublished(): boolean {
      const [newest, { sequence, offset }] = [listSegments().at(-1), readCheckpoint()];
      return sequence === newest?.sequence && offset === Deno.statSync(newest.path).size;
    },
    /** Locates the record that contains `frame`, in a segment from `fromSequence` on. */
    findRecord(frame: Buffer, fromSequence: number): RecordLocation | undefined {
      for (const { path, uri } of listSegments().filter(({ sequence }) => sequence >= fromSequence).reverse()) {
        const bytes = readFileSync(path);
        const frameOffset = bytes.indexOf(frame);
        for (let offset = HEADER_BYTES, length; offset < frameOffset; offset += length) {
          length = bytes.readUint32LE(offset + LENGTH_OFFSET);
          if (offset + length > frameOffset) return { path, offset, length, uri: `${uri}/${offset}` };
        }
      }
    },
  };
}
