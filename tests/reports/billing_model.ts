// A plain model of trucks, their odometers and their lessees. It knows the true distance of every time range.
import * as fc from "fast-check";
import { createOdometerReport, toMarchTimeMs } from "../support/billing.ts";

export const FLEETS = ["A", "B"];
export const MONTHS = ["2026-03", "2026-04"];

const TICK_HOURS = [6, 10, 14, 18, 22];
const [FIRST_DAY, DAY_COUNT] = [26, 12];
const TICK_TIMES = Array.from(
  { length: DAY_COUNT * TICK_HOURS.length },
  (_, tick) => toMarchTimeMs(FIRST_DAY + Math.floor(tick / TICK_HOURS.length), TICK_HOURS[tick % TICK_HOURS.length]),
);
const LAST_TICK = TICK_TIMES.length - 1;
/** A truck is parked for this time after each tick, while its devices report. */
const PARKED_MS = 60_000;
/** Too far to drive in the whole period. A jump that a truck could have driven is indistinguishable from driving. */
const JUMP_KM = 90_000;

const tickArbitrary = fc.integer({ min: 1, max: LAST_TICK - 1 });
const tickRangesArbitrary = fc.array(fc.tuple(tickArbitrary, fc.integer({ min: 1, max: 20 })), { maxLength: 2 });
const optionalTickArbitrary = fc.option(tickArbitrary, { freq: 2 });
const odometerArbitrary = fc.record({
  jumpTick: optionalTickArbitrary,
  resetTick: optionalTickArbitrary,
  swapTick: optionalTickArbitrary,
  silentRanges: tickRangesArbitrary,
  lateRanges: tickRangesArbitrary,
  repeatedRanges: tickRangesArbitrary,
});

export const truckArbitrary = fc.record({
  stepKm: fc.array(fc.constantFrom(0, 0, 20, 35.5, 80, 140), { minLength: LAST_TICK, maxLength: LAST_TICK }),
  odometers: fc.dictionary(fc.constantFrom("JT808", "GB32960"), odometerArbitrary, { minKeys: 1 }),
  moves: fc.array(
    fc.record({
      fromMs: fc.oneof(
        fc.integer({ min: 1, max: DAY_COUNT * 12 - 1 }).map((index) => toMarchTimeMs(FIRST_DAY, index * 2)),
        fc.constant(toMarchTimeMs(32)),
      ),
      fleet: fc.constantFrom(...FLEETS),
      isLate: fc.boolean(),
    }),
    { maxLength: 3 },
  ),
});

const includesTick = (ranges, tick) => ranges.some(([start, length]) => tick >= start && tick < start + length);

/** Returns the true distance from the start of the model to `timeMs`. */
function getTrueKm({ stepKm }, timeMs: number): number {
  return stepKm.reduce((total, km, tick) => {
    const startMs = TICK_TIMES[tick] + PARKED_MS;
    return total + km * Math.max(0, Math.min(1, (timeMs - startMs) / (TICK_TIMES[tick + 1] - startMs)));
  }, 0);
}

export const computeTrueKm = (truck, fromMs = 0, toMs = Infinity): number =>
  getTrueKm(truck, toMs) - getTrueKm(truck, fromMs);

/** Every truck starts in fleet A, and a move overrides all time after its `fromMs`. Late moves are applied last. */
export function computeFleetKm(truck, fleet: string): number {
  const moves = truck.moves.toSorted((a, b) => a.isLate - b.isLate);
  const bounds = [0, ...moves.map(({ fromMs }) => fromMs).sort((a, b) => a - b), Infinity];
  return bounds.slice(1).reduce((total, toMs, index) => {
    const holder = moves.findLast(({ fromMs }) => fromMs <= bounds[index])?.fleet ?? FLEETS[0];
    return holder === fleet ? total + computeTrueKm(truck, bounds[index], toMs) : total;
  }, 0);
}

/** Returns the reports that arrive before the first statements, and those that arrive after them. */
export function createModelReports(truck, vehicle: string) {
  const reports = { timely: [], late: [] };
  for (const [source, odometer] of Object.entries(truck.odometers)) {
    const { jumpTick, resetTick, silentRanges, lateRanges, repeatedRanges } = odometer;
    const swapTick = source === "JT808" ? odometer.swapTick : null;
    let deviceId = source === "JT808" ? `1${vehicle.slice(-10)}` : vehicle;
    let offsetKm = 500_000;
    for (const [tick, tickMs] of TICK_TIMES.entries()) {
      const trueKm = getTrueKm(truck, tickMs);
      const createReport = (delayMs) =>
        createOdometerReport(
          { vehicle, source, deviceId },
          tickMs + delayMs,
          Math.round((offsetKm + trueKm) * 10) / 10,
        );
      if (tick === jumpTick) offsetKm += JUMP_KM;
      if (tick === resetTick) offsetKm = 1 - trueKm;
      const tickReports = [createReport(source === "JT808" ? 0 : 5000)];
      // An installer sees a report from the old terminal and one from the new terminal.
      if (tick === swapTick) {
        [deviceId, offsetKm] = [`2${vehicle.slice(-10)}`, 300_000];
        tickReports.push(createReport(30_000));
      }
      if (tick !== swapTick && tick < LAST_TICK && includesTick(silentRanges, tick)) continue;
      reports[includesTick(lateRanges, tick) ? "late" : "timely"].push(...tickReports);
      if (includesTick(repeatedRanges, tick)) reports.late.push(...tickReports);
    }
  }
  return reports;
}
