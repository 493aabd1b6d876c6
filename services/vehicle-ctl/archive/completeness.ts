import { getSourceSlug } from "../../../contracts/mod.ts";
import { listArchiveGaps } from "../../shared/archive/mod.ts";
import { UserError } from "../../shared/util/mod.ts";
import type { ArchiveSelection } from "./selection.ts";

/**
 * Prints each part of the selected range that the archive no longer holds, and then throws unless `allowPartial`.
 * A range from 0 to the present means everything that is held, so the expired start of the archive does not fail it.
 */
export function requireHeldRange(
  { directories, calendar, fromMs, toMs }: ArchiveSelection,
  allowPartial = false,
): void {
  let isPartial = false;
  for (const directory of directories) {
    for (const gap of listArchiveGaps(directory)) {
      const [startMs, endMs] = [Math.max(fromMs, gap.fromMs), Math.min(toMs, gap.toMs)];
      if (startMs >= endMs) continue;
      const end = endMs < Infinity ? calendar.format(endMs) : "now";
      const range = startMs === 0 ? `before ${end}` : `from ${calendar.format(startMs)} to ${end}`;
      console.error(
        `${getSourceSlug(directory.source)} shard ${directory.shard}: frames received ${range} are not in the archive.`,
      );
      isPartial ||= startMs > 0 || toMs < Infinity;
    }
  }
  if (isPartial && !allowPartial) {
    throw new UserError("The archive does not hold the whole range. Narrow --from and --to, or pass --allow-partial.");
  }
}
