import type { ConsumedRecord } from "../bus.ts";
import { computeReadAheadOffsets } from "../read_ahead.ts";
import type { ClusterClient } from "./client.ts";
import { type Fetcher, fetchUntilLimits, type PartitionCursor } from "./fetcher.ts";
import { listOffsets } from "./topic_layout.ts";

/** Returns a function that yields the newest records that are ahead of `groupCursors` and were not yielded before. */
export function createReadAhead(client: ClusterClient, fetchChunks: Fetcher, groupCursors: readonly PartitionCursor[]) {
  const cursors = groupCursors.map((cursor) => ({ ...cursor }));

  return async function* readAhead(signal: AbortSignal): AsyncGenerator<ConsumedRecord[]> {
    const highs = await listOffsets(client, cursors, { fromBeginning: false });
    const starts = cursors.map(({ offset }, index) => Math.max(offset, groupCursors[index].offset));
    computeReadAheadOffsets(starts, highs).forEach((offset, index) => {
      Object.assign(cursors[index], { offset, high: highs[index], limit: highs[index] });
    });
    yield* fetchUntilLimits(fetchChunks, cursors, () => signal.aborted);
  };
}
