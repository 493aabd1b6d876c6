// Every part of a state retains the entry with the latest time. An entry that was received while a gateway's clock was
// ahead would therefore hide all later ones until the real time caught up.
import { SOURCES } from "../../contracts/mod.ts";
import { getFutureThresholdMs, isPlausibleTime } from "../shared/util/mod.ts";
import { getOrderingTimeMs } from "./reports.ts";
import type { SourceState, VehicleState } from "./state_types.ts";

function hasFutureTime({ seen, closed, reports }: SourceState, thresholdMs: number): boolean {
  return (seen?.ingestTimeMs ?? 0) > thresholdMs || (closed?.[0]?.ingestTimeMs ?? 0) > thresholdMs ||
    (reports.length > 0 && getOrderingTimeMs(reports[0]) > thresholdMs);
}

/**
 * Orders the entries with future times before an envelope received at `ingestTimeMs`. An entry counts as future only if
 * both the local clock and `ingestTimeMs` are behind it. No reading is removed.
 */
export function repairFutureTimes(state: VehicleState, ingestTimeMs: number): void {
  const thresholdMs = getFutureThresholdMs();
  if (ingestTimeMs > thresholdMs || !isPlausibleTime(ingestTimeMs)) return;
  for (const source of SOURCES) {
    const sourceState = state[source];
    if (!sourceState || !hasFutureTime(sourceState, thresholdMs)) continue;
    const { seen, opened, closed, reports, skews, ahead } = sourceState;
    const isValid = (timeMs: number) => timeMs <= thresholdMs;
    for (const activity of [seen, opened]) {
      if (activity && !isValid(activity.ingestTimeMs)) activity.ingestTimeMs = ingestTimeMs - 1;
    }
    sourceState.closed = closed?.filter((close) => isValid(close.ingestTimeMs));
    sourceState.skews = skews.filter(([timeMs]) => isValid(timeMs));
    sourceState.ahead = ahead?.filter(([timeMs]) => isValid(timeMs));
    // The future reports stay ahead of the others, in their existing order.
    let previousMs = 0;
    for (const report of reports.toReversed()) {
      if (!isValid(getOrderingTimeMs(report))) report.orderingTimeMs = previousMs + 1;
      previousMs = getOrderingTimeMs(report);
    }
  }
}
