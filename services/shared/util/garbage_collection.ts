// Decoding a large message leaves tens of MB of garbage in the old generation. V8 sizes its heap by the machine and
// not by the container, so it would let several such messages accumulate before it collects them.

const GROWTH_MAX_BYTES = 24 * 2 ** 20;
/** A full collection of a larger heap blocks the thread for too long, and that heap has a higher memory limit anyway. */
const HEAP_MAX_BYTES = 128 * 2 ** 20;

/** Defined only under the V8 flag --expose-gc, which the protocol apps' executables have. */
const collectGarbage = (globalThis as { gc?: (options: object) => void }).gc;

let retainedBytes = 0;
let isScheduled = false;

function measureHeapBytes(): number {
  const { heapUsed, external } = Deno.memoryUsage();
  return heapUsed + external;
}

/** Call after decoding a large input. Runs a full collection after the current task, if this thread's heap has grown. */
export function scheduleGarbageCollection(): void {
  if (!collectGarbage || isScheduled) return;
  isScheduled = true;
  setTimeout(() => {
    isScheduled = false;
    const heapBytes = measureHeapBytes();
    retainedBytes = Math.min(retainedBytes, heapBytes);
    if (heapBytes < retainedBytes + GROWTH_MAX_BYTES || retainedBytes > HEAP_MAX_BYTES) return;
    // This flavour also returns the freed pages to the system.
    collectGarbage({ type: "major", flavor: "last-resort" });
    retainedBytes = measureHeapBytes();
  });
}
