import { MINUTE_MS } from "../shared/util/mod.ts";

/** A live report's receive time, and its device time minus that receive time. */
export type SkewSample = [ingestTimeMs: number, skewMs: number];

// One sample per receive-time slot. The skew of a stopped clock, or of a backlog sent as live reports, varies by slot.
const SLOT_MS = 15_000;
const SAMPLE_COUNT = 4;
const SPREAD_MAX_MS = 20_000;
const SKEW_MIN_MS = MINUTE_MS;
const ZONE_STEP_MS = 15 * MINUTE_MS;

const getTimeSlot = ([ingestTimeMs]: SkewSample) => Math.floor(ingestTimeMs / SLOT_MS);

/** Keeps the least delayed sample of each of the newest slots, newest first. */
export function addSkewSample(samples: SkewSample[], sample: SkewSample): void {
  const slot = getTimeSlot(sample);
  let index = 0;
  while (index < samples.length && getTimeSlot(samples[index]) > slot) index++;
  const existing = samples[index];
  if (!existing || getTimeSlot(existing) !== slot) {
    samples.splice(index, 0, sample);
    if (samples.length > SAMPLE_COUNT) samples.pop();
  } else if ((sample[1] - existing[1] || sample[0] - existing[0]) > 0) samples[index] = sample;
}

/**
 * Returns the skew that `samples` agree on and the correction to add to device times. Undefined for an accurate clock.
 */
export function detectSteadySkew(samples: readonly SkewSample[]): { skewMs: number; correctionMs: number } | undefined {
  if (samples.length < SAMPLE_COUNT) return undefined;
  const skews = samples.map(([, skewMs]) => skewMs);
  const skewMs = Math.max(...skews);
  if (Math.abs(skewMs) < SKEW_MIN_MS || skewMs - Math.min(...skews) > SPREAD_MAX_MS) return undefined;
  // If the skew is close to a time zone offset, the remainder is network delay and is not corrected.
  const zoneMs = Math.round(skewMs / ZONE_STEP_MS) * ZONE_STEP_MS;
  return {
    skewMs,
    correctionMs: Math.abs(skewMs - zoneMs) < SKEW_MIN_MS ? -zoneMs : -Math.round(skewMs / 1000) * 1000,
  };
}
