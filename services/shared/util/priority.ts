import { getPriority, setPriority } from "node:os";

const NICE_STEP = 10;
const NICE_MAX = 19;

/**
 * Raises the calling thread's nice value, so that gateway threads are scheduled first under CPU contention. Linux only,
 * because elsewhere the nice value applies to the entire process.
 */
export function lowerThreadPriority(): void {
  if (Deno.build.os !== "linux") return;
  try {
    setPriority(Math.min(getPriority() + NICE_STEP, NICE_MAX));
  } catch {
    // A sandbox may forbid the call, which only increases reply latency.
  }
}
