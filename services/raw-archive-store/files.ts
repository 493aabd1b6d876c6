// A raw file is an append-only sequence of blocks.
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { type ArchivedFrame, BLOCK_HEADER_BYTES, BLOCK_MARKER_BYTES, decodeBlock, readBlockLength } from "./block.ts";

export interface RawFile {
  id: number;
  name: string;
}

export interface FrameBlock {
  position: number;
  frames: ArchivedFrame[];
}

const FILE_NAME_PATTERN = /^(\d{8,})-([0-9a-f]{16})\.raw$/;

export const createRawFile = (id: number): RawFile => ({
  id,
  name: `${String(id).padStart(8, "0")}-${randomBytes(BLOCK_MARKER_BYTES).toString("hex")}.raw`,
});

/** Returns the prefix of every block in a file. It is random and never served, so a device cannot forge a block. */
export const getBlockMarker = ({ name }: RawFile): Buffer => Buffer.from(FILE_NAME_PATTERN.exec(name)![2], "hex");

/** Returns the raw files in `directory`, oldest first. */
export function listRawFiles(directory: string): RawFile[] {
  return [...Deno.readDirSync(directory)].filter(({ name }) => FILE_NAME_PATTERN.test(name))
    .map(({ name }) => ({ id: parseInt(name), name })).sort((a, b) => a.id - b.id);
}

/** Returns undefined if the block at `position` is corrupt. */
export async function readBlock(path: string, position: number): Promise<ArchivedFrame[] | undefined> {
  await using file = await open(path);
  const readBytes = async (length: number) => (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
  const length = readBlockLength(await readBytes(BLOCK_HEADER_BYTES));
  return position + length > (await file.stat()).size ? undefined : decodeBlock(await readBytes(length), path);
}

/** Yields the valid blocks from `startPosition` on. Calls `onCorruption` with the start of each invalid range. */
export function* scanFile(
  directory: string,
  file: RawFile,
  startPosition: number,
  onCorruption: (position: number) => void,
): Generator<FrameBlock> {
  const path = join(directory, file.name);
  const bytes = readFileSync(path);
  for (let position = startPosition; position >= 0 && position < bytes.length;) {
    const remaining = bytes.subarray(position);
    const frames = decodeBlock(remaining, path);
    if (frames) yield { position, frames };
    else onCorruption(position);
    position = frames ? position + readBlockLength(remaining) : bytes.indexOf(getBlockMarker(file), position + 1);
  }
}
