// While the primary connection and the shared ones are both subscribed, the broker sends each message on both paths.
// This filter pairs the two copies, so that only the first is archived.
import { createHash } from "node:crypto";

export type DeliveryPath = "primary" | "shared";

export interface OverlapFilter {
  /** True if the message pairs with one of the same topic and payload that arrived on the other path. */
  isSecondCopy(path: DeliveryPath, topic: string, payload: Uint8Array | string): boolean;
  clear(): void;
}

/** Beyond this many unpaired messages on a path, a second copy may be archived, as a redelivery is. */
const UNPAIRED_MAX = 100_000;

export function createOverlapFilter(unpairedMax = UNPAIRED_MAX): OverlapFilter {
  const unpairedCounts = { primary: new Map<string, number>(), shared: new Map<string, number>() };
  return {
    isSecondCopy(path, topic, payload) {
      const digest = createHash("sha256").update(`${topic}\0`).update(payload).digest().toString("latin1", 0, 16);
      const otherCounts = unpairedCounts[path === "primary" ? "shared" : "primary"];
      const otherCount = otherCounts.get(digest);
      if (otherCount) {
        if (otherCount > 1) otherCounts.set(digest, otherCount - 1);
        else otherCounts.delete(digest);
        return true;
      }
      const counts = unpairedCounts[path];
      // The overlap is the end of the primary's messages and the start of the shared ones, so those are kept.
      if (counts.size >= unpairedMax) {
        if (path === "shared") return false;
        unpairedCounts.primary = new Map([...counts].slice(Math.ceil(unpairedMax / 2)));
      }
      unpairedCounts[path].set(digest, (counts.get(digest) ?? 0) + 1);
      return false;
    },
    clear() {
      for (const counts of Object.values(unpairedCounts)) if (counts.size > 0) counts.clear();
    },
  };
}
