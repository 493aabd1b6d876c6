import { type Envelope, EVENT_TOPICS } from "../../contracts/mod.ts";
import { type EnvelopeSink, validateEnvelopes } from "../shared/consumer/mod.ts";
import type { ZonedCalendar } from "../shared/util/mod.ts";
import { getClockEvidence } from "./clock_faults.ts";
import { createMileageAggregator, isUsableKm } from "./day.ts";
import type { MileageStore } from "./store.ts";

export const CONSUMER_GROUP = "vehicle-analytics-app";

const getOdometerKm = ({ body }: Envelope) => body.kind === "telemetry" ? body.fields.total_mileage_km : undefined;

export function createMileageSink(store: MileageStore, time: ZonedCalendar): EnvelopeSink {
  // Caches the current day: formatting a date costs more than aggregating a reading, and most readings share one date.
  let day = { date: "", fromMs: 0, toMs: 0 };
  const dayRanges = new Map<string, typeof day>();
  function getLocalDate(timeMs: number): string {
    if (timeMs >= day.fromMs && timeMs < day.toMs) return day.date;
    const date = time.formatDate(timeMs);
    dayRanges.set(date, day = dayRanges.get(date) ?? { date, ...time.getDayRange(date) });
    return date;
  }

  return {
    group: CONSUMER_GROUP,
    topics: EVENT_TOPICS,
    skip(envelope) {
      const km = getOdometerKm(envelope);
      if (km === undefined) return "no_odometer";
      if (!getClockEvidence(envelope)) return "untrusted_time";
      if (km === 0) return "zero_odometer";
      return isUsableKm(km) ? undefined : "invalid_odometer";
    },
    store(envelopes) {
      validateEnvelopes(envelopes);
      const aggregator = createMileageAggregator();
      dayRanges.clear();
      for (const envelope of envelopes) {
        const { vehicle, eventTimeMs } = envelope;
        const km = Number(getOdometerKm(envelope));
        aggregator.add(vehicle, getLocalDate(eventTimeMs), km, eventTimeMs, envelope, getClockEvidence(envelope));
      }
      return store.merge(aggregator.getDays());
    },
  };
}
