// The connections of a command that publishes to the bus and then waits for history and analytics.
import { type Bus, type BusContext, busSettings, openBus, requireBusFile } from "../shared/bus/mod.ts";
import { createContext } from "../shared/core/mod.ts";
import { type ApiClient, createApiClient, peerSettings, tokenSettings } from "../shared/http/mod.ts";
import {
  computeBackoffMs,
  createZonedCalendar,
  delay,
  getErrorMessage,
  pollUntil,
  TimeoutError,
  UserError,
  type ZonedCalendar,
} from "../shared/util/mod.ts";

export const HISTORY_GROUP = "vehicle-history-app";
export const ANALYTICS_GROUP = "vehicle-analytics-app";

export interface Pipeline extends AsyncDisposable {
  context: BusContext;
  calendar: ZonedCalendar;
  bus: Bus;
  history: ApiClient;
  analytics: ApiClient;
  catchUpTimeoutMs: number;
  /** Throws a UserError unless mileage can be recomputed. Call before changing anything. */
  requireRecomputeAccess(): Promise<void>;
}

const PUBLISH_ATTEMPTS_MAX = 8;
const WAIT_NOTICE_DELAY_MS = 2000;

const { HISTORY_URL, ANALYTICS_URL } = peerSettings;
const pipelineSettings = { ...busSettings, ...tokenSettings, HISTORY_URL, ANALYTICS_URL };

export async function connectPipeline(catchUpTimeoutSeconds: number): Promise<Pipeline> {
  const context = createContext("vehicle-ctl", pipelineSettings, { LOG_LEVEL: "error", ...Deno.env.toObject() });
  const { settings } = context;
  if (!settings.KAFKA_BROKERS) requireBusFile(settings);
  const bus = openBus(context);
  await bus.ping().catch(async (error) => {
    await bus.close();
    throw new UserError(`Cannot reach the bus. ${getErrorMessage(error)}. Check the KAFKA_ settings.`);
  });
  const analytics = createApiClient(settings.ANALYTICS_URL, settings.ADMIN_TOKEN);
  return {
    context,
    calendar: createZonedCalendar(settings.TIME_ZONE),
    bus,
    history: createApiClient(settings.HISTORY_URL, settings.ADMIN_TOKEN ?? settings.API_TOKEN),
    analytics,
    catchUpTimeoutMs: 1000 * catchUpTimeoutSeconds,
    async requireRecomputeAccess() {
      if (!settings.ADMIN_TOKEN) throw new UserError("Set ADMIN_TOKEN: recomputing mileage needs it.");
      await requirePeer("ANALYTICS_URL", analytics.fetchJson("/healthz"));
    },
    [Symbol.asyncDispose]: () => bus.close(),
  };
}

export function requirePeer<Result>(setting: string, response: Promise<Result>): Promise<Result> {
  return response.catch((error) => {
    throw new UserError(`Nothing was changed. Check ${setting} and the tokens. ${getErrorMessage(error)}`);
  });
}

export async function retryPublish<Result>(publish: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1;; attempt++) {
    try {
      return await publish();
    } catch (error) {
      if (attempt === PUBLISH_ATTEMPTS_MAX) throw new UserError(`Cannot publish: ${getErrorMessage(error)}.`);
      await delay(computeBackoffMs(attempt));
    }
  }
}

/** Waits until `group` has consumed the records that `topics` hold now. */
export async function waitUntilConsumed(
  { bus, catchUpTimeoutMs }: Pipeline,
  group: string,
  topics: readonly string[],
): Promise<void> {
  const hasCaughtUp = await bus.captureEndOffsets(group, topics);
  const noticeTimer = setTimeout(() => console.error(`Waiting for ${group}.`), WAIT_NOTICE_DELAY_MS);
  await pollUntil(hasCaughtUp, {
    timeoutMs: catchUpTimeoutMs,
    intervalMs: (attempt) => computeBackoffMs(attempt, 20, 500),
  })
    .catch((error) => {
      if (!(error instanceof TimeoutError)) throw error;
      throw new UserError(`${group} has not caught up in ${catchUpTimeoutMs / 1000} s.`);
    }).finally(() => clearTimeout(noticeTimer));
}
