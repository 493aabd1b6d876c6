import type { Logger } from "../core/mod.ts";
import { countFreeDescriptors } from "../util/mod.ts";

/** Per thread, for the archive, the bus, the databases and HTTP. */
const RESERVED_DESCRIPTORS = 128;

/** Returns the process's descriptor limit, or a value of at least `requiredCount` if the limit is higher. */
function findDescriptorLimit(requiredCount: number): number {
  // Windows has no such limit.
  if (Deno.build.os === "windows") return Infinity;
  try {
    return Number(/^Max open files +(\d+)/m.exec(Deno.readTextFileSync("/proc/self/limits"))![1]);
  } catch {
    // That file needs Linux and all Deno permissions, which a built executable does not have.
    return countFreeDescriptors(requiredCount);
  }
}

/**
 * Returns `linksMax`, lowered with a warning if `threadCount` times as many links do not fit the descriptor limit. Call
 * it before starting a thread or a listener, because it may take every free descriptor for a moment.
 */
export function fitLinksToDescriptorLimit(log: Logger, linksMax: number, threadCount = 1): number {
  const requiredCount = (linksMax + RESERVED_DESCRIPTORS) * threadCount;
  const limit = findDescriptorLimit(requiredCount);
  if (limit >= requiredCount) return linksMax;
  const capacity = Math.max(1, Math.floor(limit / threadCount) - RESERVED_DESCRIPTORS);
  const fix = `Raise the descriptor limit to ${requiredCount} (LimitNOFILE, ulimit -n), or lower the link limit.`;
  log.warn("links_capped", { links_max: capacity, by: "the open file limit", descriptor_limit: limit, fix });
  return capacity;
}
