// Brings daily mileage in line with history after rows were retracted.
import { getEventTopic } from "../../../contracts/mod.ts";
import { escapeUnprintable, formatCount, type ZonedCalendar } from "../../shared/util/mod.ts";
import { ANALYTICS_GROUP, HISTORY_GROUP, type Pipeline, waitUntilConsumed } from "../pipeline.ts";
import { createProgressReporter } from "../progress.ts";
import { repairMileage } from "./mileage_repair.ts";
import type { ReplayTrack } from "./plan.ts";
import type { ReceiveTimeRange } from "./selection.ts";

/** Waits until the consumers have processed what is on the bus, and recomputes the days that `tracks` affect. */
export async function recomputeTracks(pipeline: Pipeline, tracks: readonly ReplayTrack[]): Promise<void> {
  const topics = [...new Set(tracks.map(({ source }) => getEventTopic(source)))];
  for (const group of [HISTORY_GROUP, ANALYTICS_GROUP]) await waitUntilConsumed(pipeline, group, topics);
  const reportProgress = createProgressReporter("Recomputing mileage", tracks.length);
  let dayCount = 0;
  for (const track of tracks) {
    const { recomputed, expired } = await repairMileage(pipeline, pipeline.calendar, track);
    dayCount += recomputed;
    if (expired.length > 0) {
      const vehicle = escapeUnprintable(track.vehicle);
      console.error(`${vehicle}: not recomputed, because history has partly expired: ${expired.join(", ")}`);
    }
    reportProgress();
  }
  console.log(`Recomputed ${formatCount(dayCount, "day")} of mileage.`);
}

/** Creates the track of a retraction whose frames are not known, so that every day of its range is recomputed. */
export function createRetractedTrack(
  retraction: Pick<ReplayTrack, "source" | "deviceId" | "vehicle" | "fromMs" | "toMs">,
  eventRange: ReceiveTimeRange,
  calendar: ZonedCalendar,
): ReplayTrack {
  const dates = new Set<string>();
  for (let timeMs = retraction.fromMs; timeMs < retraction.toMs;) {
    const date = calendar.formatDate(timeMs);
    dates.add(date);
    timeMs = calendar.getDayRange(date).toMs;
  }
  return { ...retraction, eventRange, dates, recordCount: 0, moved: false };
}
