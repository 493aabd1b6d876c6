/** A half-open interval: `start` is inclusive and `end` is exclusive. */
export type ByteRange = readonly [start: number, end: number];

/** Sorted ranges that neither overlap nor adjoin. Immutable, so a reference is a snapshot. */
export type ByteRangeSet = readonly ByteRange[];

export function withRange(ranges: ByteRangeSet, [start, end]: ByteRange): ByteRangeSet {
  const firstIndex = ranges.findLastIndex((range) => range[1] < start) + 1;
  const endIndex = ranges.findLastIndex((range) => range[0] <= end) + 1;
  if (firstIndex === endIndex) return ranges.toSpliced(firstIndex, 0, [start, end]);
  return ranges.toSpliced(firstIndex, endIndex - firstIndex, [
    Math.min(start, ranges[firstIndex][0]),
    Math.max(end, ranges[endIndex - 1][1]),
  ]);
}

/** Returns the parts of [`start`, `end`) that `ranges` does not cover. */
export function findGaps(ranges: ByteRangeSet, [start, end]: ByteRange): ByteRange[] {
  const gaps: ByteRange[] = [];
  for (let index = ranges.findLastIndex((range) => range[1] <= start) + 1; start < end; index++) {
    const [nextStart, nextEnd] = ranges[index] ?? [end, end];
    if (nextStart > start) gaps.push([start, Math.min(nextStart, end)]);
    start = nextEnd;
  }
  return gaps;
}

export const countBytes = (ranges: ByteRangeSet): number => ranges.reduce((sum, [start, end]) => sum + end - start, 0);
