import { EVENT_TOPICS, type Source } from "../../contracts/mod.ts";
import type { ServiceName } from "../catalog.ts";
import type { Bus } from "../shared/bus/mod.ts";
import { defineIntegerSetting, type RuntimeContext } from "../shared/core/mod.ts";
import { ApiError, createApiClient, HttpProblem, peerSettings, type tokenSettings } from "../shared/http/mod.ts";
import { computeBackoffMs, createZonedCalendar, pollUntil } from "../shared/util/mod.ts";
import { type ClockEvidence, getClockEvidence } from "./clock_faults.ts";
import { createMileageAggregator, isUsableKm } from "./day.ts";
import { CONSUMER_GROUP } from "./sink.ts";
import type { MileageReplacement, MileageStore } from "./store.ts";

export const recomputeSettings = {
  HISTORY_URL: peerSettings.HISTORY_URL,
  RECOMPUTE_WAIT_MS: defineIntegerSetting(30_000).describe(
    "How long a mileage recompute waits for the consumers to catch up.",
  ),
};

const HISTORY_GROUP: ServiceName = "vehicle-history-app";
/** Row locks are released after the first day that finishes past this time, because the consumer may be blocked. */
const LOCK_TARGET_MS = 1000;
/** Timeout of each step while the rows are locked. */
const STEP_TIMEOUT_MS = 20_000;
const QUEUE_MAX = 16;

export interface RecomputeRequest {
  vehicle: string;
  /** `from` and `to` are inclusive dates. */
  from: string;
  to: string;
  /** All sources when undefined. */
  source?: Source;
}

interface HistoryLocation {
  source: Source;
  device_id: string;
  event_time: string;
  ingest_time: string;
  claimed_time: string | null;
  time_trusted: boolean;
  backfill: boolean;
  total_mileage_km?: number;
}

const getLocationClockEvidence = (location: HistoryLocation): ClockEvidence | undefined =>
  getClockEvidence({
    eventTimeMs: Date.parse(location.event_time),
    ingestTimeMs: Date.parse(location.ingest_time),
    claimedTimeMs: location.claimed_time ? Date.parse(location.claimed_time) : undefined,
    timeTrusted: location.time_trusted,
    backfill: location.backfill,
  });

const getNextDate = (date: string) => Temporal.PlainDate.from(date).add({ days: 1 }).toString();

/** Returns a function that recomputes daily mileage from history. Requests run one at a time. */
export function createMileageRecomputer(
  { settings }: RuntimeContext<typeof recomputeSettings & typeof tokenSettings>,
  store: MileageStore,
  bus: Bus,
) {
  const time = createZonedCalendar(settings.TIME_ZONE);
  const history = createApiClient(settings.HISTORY_URL, settings.API_TOKEN ?? settings.ADMIN_TOKEN);

  async function waitUntilCaughtUp(group: string, signal: AbortSignal): Promise<void> {
    const hasCaughtUp = await bus.captureEndOffsets(group, EVENT_TOPICS);
    await pollUntil(async () => {
      if (await hasCaughtUp()) return true;
      if (!signal.aborted) return false;
      const detail = `${group} has not consumed earlier reports yet. Retry when it is running and has caught up.`;
      throw new HttpProblem(503, detail, { headers: { "retry-after": "10" } });
    }, { intervalMs: (attempt) => computeBackoffMs(attempt, 20, 250) });
  }

  async function requireCompleteHistory(date: string): Promise<void> {
    const { whole_from } = await history.fetchJson<{ whole_from: string | null }>("/api/v1/history/coverage", {
      signal: AbortSignal.timeout(STEP_TIMEOUT_MS),
    });
    if (whole_from === null || Date.parse(whole_from) <= time.getDayRange(date).fromMs) return;
    const first_whole_date = getNextDate(time.formatDate(Date.parse(whole_from) - 1));
    throw new HttpProblem(409, `History for ${date} is incomplete. The first complete day is ${first_whole_date}.`, {
      members: { first_whole_date },
    });
  }

  /** Runs with the rows locked. Their readings were published earlier, so history contains them once it catches up. */
  async function readDays({ vehicle, source, from, to }: RecomputeRequest): Promise<MileageReplacement> {
    const signal = AbortSignal.timeout(Math.min(STEP_TIMEOUT_MS, settings.RECOMPUTE_WAIT_MS));
    await waitUntilCaughtUp(HISTORY_GROUP, signal);
    const deadlineMs = Date.now() + LOCK_TARGET_MS;
    const aggregator = createMileageAggregator();
    for (let date = from;; date = getNextDate(date)) {
      const { fromMs, toMs } = time.getDayRange(date);
      const query = { vehicle, source, include_unlocated: true, from: fromMs, to: toMs };
      for await (
        const page of history.fetchPages<HistoryLocation>(
          "/api/v1/locations",
          query,
          AbortSignal.timeout(STEP_TIMEOUT_MS),
        )
      ) {
        for (const location of page) {
          const { event_time, total_mileage_km: km } = location;
          const clock = getLocationClockEvidence(location);
          const odometer = { source: location.source, deviceId: location.device_id };
          if (clock && isUsableKm(km)) aggregator.add(vehicle, date, km, Date.parse(event_time), odometer, clock);
        }
      }
      if (date < to && Date.now() < deadlineMs) continue;
      // History's retention may have run during the read.
      await requireCompleteHistory(from);
      return { throughDate: date, days: aggregator.getDays() };
    }
  }

  async function recomputeRange({ vehicle, source, from, to }: RecomputeRequest) {
    await requireCompleteHistory(from);
    // An incorrect reading that this app has not consumed yet would otherwise be merged in after the recompute.
    const signal = AbortSignal.timeout(settings.RECOMPUTE_WAIT_MS);
    await Promise.all([CONSUMER_GROUP, HISTORY_GROUP].map((group) => waitUntilCaughtUp(group, signal)));
    const result = { recomputed: [] as string[], deleted: [] as string[] };
    for (let fromDate = from; fromDate <= to;) {
      const replacement = await store.replace(
        { vehicle, source, fromDate, toDate: to },
        () => readDays({ vehicle, source, from: fromDate, to }),
      );
      result.recomputed.push(...[...new Set(replacement.days.map((day) => day.date))].sort());
      result.deleted.push(...replacement.deletedDates);
      fromDate = getNextDate(replacement.throughDate);
    }
    return result;
  }

  let queueTail: Promise<unknown> = Promise.resolve();
  let queuedCount = 0;
  return function recompute(request: RecomputeRequest): ReturnType<typeof recomputeRange> {
    if (queuedCount >= QUEUE_MAX) {
      throw new HttpProblem(429, `Recompute queue is full: ${QUEUE_MAX} requests are pending.`, {
        headers: { "retry-after": "5" },
      });
    }
    queuedCount++;
    const result = queueTail.then(() => recomputeRange(request)).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      throw new HttpProblem(502, `Cannot read history from HISTORY_URL: ${error.message}`);
    }).finally(() => queuedCount--);
    queueTail = result.catch(() => {});
    return result;
  };
}

export type MileageRecomputer = ReturnType<typeof createMileageRecomputer>;
