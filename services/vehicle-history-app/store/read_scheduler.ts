import pLimit from "p-limit";
import { delay } from "../../shared/util/mod.ts";
import { type HistoryStore, SOCKET_POLL_DELAY_MS } from "./store.ts";

/** A slice of more rows than the largest page belongs to a scan of a complete range. */
const PAGE_MAX_ROWS = 1001;
const REMOTE_READS_MAX = 8;
/** Reads pause after running for this long, so that sockets and timers are served. */
const TIME_SLICE_MS = 10;
/** A store counts as being written for this long after a write. */
const WRITE_ACTIVITY_MS = 2000;

/**
 * Returns a function that runs one read of `store`. Scans run one slice at a time, so a page waits for at most one of
 * them. While the store is being written, scans and reads that block the event loop get half of the time at most.
 */
export function createReadScheduler(store: HistoryStore) {
  const limitReads = pLimit(store.isInProcess ? 1 : REMOTE_READS_MAX);
  const limitScans = pLimit(1);
  let busyMs = 0;

  async function runThrottled<Result>(read: () => Promise<Result>): Promise<Result> {
    if (busyMs >= TIME_SLICE_MS) {
      const isBeingWritten = performance.now() - store.getLastWriteMs() < WRITE_ACTIVITY_MS;
      await delay(isBeingWritten ? Math.min(busyMs, WRITE_ACTIVITY_MS) : SOCKET_POLL_DELAY_MS);
      busyMs = 0;
    }
    const startMs = performance.now();
    return await read().finally(() => busyMs += performance.now() - startMs);
  }

  return function scheduleRead<Result>(
    rowLimit: number,
    signal: AbortSignal | undefined,
    read: () => Promise<Result>,
  ): Promise<Result> {
    const isScan = rowLimit > PAGE_MAX_ROWS;
    const run = () =>
      limitReads(() => {
        signal?.throwIfAborted();
        return isScan || store.isInProcess ? runThrottled(read) : read();
      });
    return isScan ? limitScans(run) : run();
  };
}
