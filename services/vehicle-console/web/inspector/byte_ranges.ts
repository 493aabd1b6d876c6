import type { InspectedFrame } from "../types.ts";

/** Consecutive bytes of a frame that belong to one field, or that were not decoded. */
export interface ByteRange {
  hex: string;
  row?: number;
  faulty: boolean;
}

/** Returns ranges that cover every byte exactly once, in wire order. */
export function splitIntoByteRanges({ hex, rows, error }: Pick<InspectedFrame, "hex" | "rows" | "error">): ByteRange[] {
  const ranges: ByteRange[] = [];
  let startOffset = 0;
  function addRangeUpTo(endOffset: number, row?: number): void {
    if (endOffset <= startOffset) return;
    const containsFault = error !== undefined && error.offset >= startOffset && error.offset < endOffset;
    // After a decode error, all undecoded bytes are marked, wherever the error offset is.
    ranges.push({
      hex: hex.slice(2 * startOffset, 2 * endOffset),
      row,
      faulty: containsFault || (!!error && row === undefined),
    });
    startOffset = endOffset;
  }
  for (const [index, { offset, length }] of [...rows.entries()].sort(([, a], [, b]) => a.offset - b.offset)) {
    addRangeUpTo(offset);
    addRangeUpTo(offset + length, index);
  }
  addRangeUpTo(hex.length / 2);
  return ranges;
}
