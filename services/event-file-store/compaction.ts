/** Correcting a row rewrites its file, so this limit bounds the cost of a correction. */
export const FILE_MAX_ROWS = 100_000;
const MERGE_FILES = { min: 10, max: 40 };

/**
 * Returns the first run of adjacent files to merge, if any. In an active partition no file may hold more than half of
 * the run's rows, so each row is rewritten only a few times. If `isIdle`, all files that fit in one are merged.
 */
export function findNextMerge<File extends { rows: number }>(files: File[], isIdle: boolean): File[] | undefined {
  for (let start = 0; start < files.length; start++) {
    let [end, rowCount, largestRowCount] = [start, 0, 0];
    while (end < files.length && end - start < MERGE_FILES.max && rowCount + files[end].rows <= FILE_MAX_ROWS) {
      rowCount += files[end].rows;
      largestRowCount = Math.max(largestRowCount, files[end++].rows);
    }
    const canGrow = end === files.length && end - start < MERGE_FILES.min;
    if (end - start > 1 && (isIdle || (!canGrow && largestRowCount * 2 <= rowCount))) return files.slice(start, end);
  }
}
