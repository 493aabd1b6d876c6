import { join } from "node:path";
import { DAY_MS, type Disk, type DiskFile } from "../shared/util/mod.ts";
import { type ArchivedFrame, encodeBlock } from "./block.ts";
import { createRawFile, type FrameBlock, getBlockMarker, type RawFile } from "./files.ts";
import type { FrameIndex } from "./frame_index.ts";

/** A lookup decompresses a complete block, so these limits bound its cost. */
const BLOCK_MAX = { frames: 2500, bytes: 2 ** 20 };

function* splitIntoBlocks(frames: ArchivedFrame[]): Generator<ArchivedFrame[]> {
  for (let start = 0, end = 0; start < frames.length; start = end) {
    let bytes = 0;
    do bytes += frames[end++].data.length; while (
      end < frames.length && end - start < BLOCK_MAX.frames && bytes < BLOCK_MAX.bytes
    );
    yield frames.slice(start, end);
  }
}

/** Appends frames to the newest file and indexes them after the fsync. Calls must not overlap. */
export function createRawFileWriter(directory: string, index: FrameIndex, fileMaxBytes: number, disk: Disk) {
  let lastId = index.listFiles().at(-1)?.id ?? 0;
  let current: { file: RawFile; handle: DiskFile; bytes: number; openedMs: number } | undefined;

  function closeFile(): void {
    const closing = current;
    current = undefined;
    closing?.handle.close();
    if (closing?.bytes === 0) disk.removeFile(join(directory, closing.file.name));
  }

  async function appendFrames(frames: ArchivedFrame[]): Promise<void> {
    if (!current) {
      const file = createRawFile(++lastId);
      current = { file, handle: disk.createFile(join(directory, file.name)), bytes: 0, openedMs: performance.now() };
      await disk.syncDirectory(directory);
    }
    const blocks: FrameBlock[] = [];
    let position = current.bytes;
    for (const blockFrames of splitIntoBlocks(frames)) {
      const bytes = encodeBlock(blockFrames, getBlockMarker(current.file));
      current.handle.write(bytes);
      blocks.push({ position, frames: blockFrames });
      position += bytes.length;
    }
    await current.handle.sync();
    index.add(current.file, blocks, position);
    current.bytes = position;
  }

  return {
    async write(frames: ArchivedFrame[]): Promise<void> {
      if (current && (current.bytes >= fileMaxBytes || performance.now() - current.openedMs > DAY_MS)) closeFile();
      await appendFrames(frames).catch((error) => {
        // After a failed write or fsync the file's tail is undefined, so the retry starts a new file.
        closeFile();
        throw error;
      });
    },
    /** Closes the file if it is the one being written. */
    release: ({ id }: RawFile) => current?.file.id === id && closeFile(),
    [Symbol.dispose]: closeFile,
  };
}
