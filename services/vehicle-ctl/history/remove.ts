// Undoes an import, for example one that had the wrong time zone or unit.
import { IMPORTED_DEVICE_ID, type Source } from "../../../contracts/mod.ts";
import { formatCount, quoteText, UserError } from "../../shared/util/mod.ts";
import { createRetractedTrack, recomputeTracks } from "../archive/recompute.ts";
import { createRetractions } from "../archive/retractions.ts";
import { parseTimeRangeOptions } from "../archive/selection.ts";
import { connectPipeline, type Pipeline, retryPublish } from "../pipeline.ts";

export interface RemovalOptions {
  vehicle: string[];
  from?: string;
  to?: string;
  /** Timeout in seconds for a consumer to catch up. */
  wait: number;
}

/** Returns the count and time range of the vehicle's imported rows of each source. */
async function findImportedRanges({ history, calendar }: Pipeline, vehicle: string, options: RemovalOptions) {
  // Rejects an invalid range with the option's name.
  parseTimeRangeOptions(options, calendar);
  const ranges = new Map<Source, { fromMs: number; toMs: number; rowCount: number }>();
  const query = { vehicle, from: options.from, to: options.to, include_unlocated: true };
  for await (
    const rows of history.fetchPages<{ source: Source; event_time: string; imported?: boolean }>(
      "/api/v1/locations",
      query,
    )
  ) {
    for (const { source, event_time } of rows.filter(({ imported }) => imported)) {
      const timeMs = Date.parse(event_time);
      const range = ranges.getOrInsert(source, { fromMs: timeMs, toMs: 0, rowCount: 0 });
      range.toMs = timeMs + 1;
      range.rowCount++;
    }
  }
  if (ranges.size === 0) {
    throw new UserError(
      `Nothing was removed: ${
        quoteText(vehicle)
      } has no imported row in that range. --vehicle takes a VIN or a vehicle key.`,
    );
  }
  return [...ranges].map(([source, range]) => ({ ...range, source, vehicle, deviceId: IMPORTED_DEVICE_ID }));
}

export async function removeImportedHistory(options: RemovalOptions): Promise<void> {
  await using pipeline = await connectPipeline(options.wait);
  await pipeline.requireRecomputeAccess();
  const ranges = [];
  for (const vehicle of new Set(options.vehicle)) ranges.push(...await findImportedRanges(pipeline, vehicle, options));
  // An imported row's receive time is its event time.
  const tracks = ranges.map((range) => createRetractedTrack(range, range, pipeline.calendar));
  await retryPublish(() => pipeline.bus.publish(tracks.flatMap((track) => createRetractions(track, track))));
  console.log(`Retracted ${formatCount(ranges.reduce((sum, { rowCount }) => sum + rowCount, 0), "imported row")}.`);
  await recomputeTracks(pipeline, tracks).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(
      `${error.message}\nMileage may still include the rows. Run "mileage recompute" for their days.`,
    );
  });
}
